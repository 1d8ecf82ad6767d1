format: 1
width: 81
height: 70
pivot: {x: 35, y: 52}
