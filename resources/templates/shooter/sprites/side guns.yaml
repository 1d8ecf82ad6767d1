format: 1
pivot: {x: 8, y: 8}
