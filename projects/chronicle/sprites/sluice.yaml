format: 1
width: 79
height: 78
pivot: {x: 32, y: 62}
