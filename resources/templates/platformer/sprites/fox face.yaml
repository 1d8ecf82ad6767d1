format: 1
width: 15
height: 12
pivot: {x: 7, y: 6}
