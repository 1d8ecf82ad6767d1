format: 1
width: 127
height: 176
pivot: {x: 42, y: 155}
