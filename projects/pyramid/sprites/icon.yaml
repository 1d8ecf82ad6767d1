format: 1
colors: indexed
width: 32
height: 32
pivot: {x: 16, y: 16}
