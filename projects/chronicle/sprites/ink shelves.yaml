format: 1
width: 54
height: 120
pivot: {x: 16, y: 112}
