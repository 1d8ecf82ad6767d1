format: 1
width: 201
height: 179
pivot: {x: 86, y: 163}
