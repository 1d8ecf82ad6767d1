format: 1
width: 44
height: 24
pivot: {x: 22, y: 12}
