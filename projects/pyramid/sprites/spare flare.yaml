format: 1
colors: indexed
width: 8
height: 12
pivot: {x: 4, y: 6}
