format: 1
width: 84
height: 71
pivot: {x: 35, y: 53}
