format: 1
width: 79
height: 82
pivot: {x: 32, y: 66}
