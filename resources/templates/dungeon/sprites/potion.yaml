format: 1
colors: indexed
pivot: {x: 8, y: 8}
