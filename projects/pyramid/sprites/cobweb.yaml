format: 1
colors: indexed
height: 14
pivot: {x: 8, y: 15}
