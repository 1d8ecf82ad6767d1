format: 1
width: 56
height: 72
pivot: {x: 28, y: 66}
