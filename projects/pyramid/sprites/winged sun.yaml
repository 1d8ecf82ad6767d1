format: 1
colors: indexed
width: 100
height: 17
pivot: {x: 50, y: 8}
