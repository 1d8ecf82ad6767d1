format: 1
width: 226
height: 221
pivot: {x: 84, y: 192}
