format: 1
width: 91
height: 78
pivot: {x: 36, y: 55}
