format: 1
width: 64
height: 64
pivot: {x: 32, y: 32}
