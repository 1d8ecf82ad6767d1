format: 1
width: 193
height: 196
pivot: {x: 81, y: 155}
