format: 1
width: 81
height: 66
pivot: {x: 35, y: 48}
