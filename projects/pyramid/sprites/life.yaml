format: 1
colors: indexed
width: 9
height: 8
pivot: {x: 4, y: 4}
