format: 1
width: 98
height: 93
pivot: {x: 39, y: 70}
