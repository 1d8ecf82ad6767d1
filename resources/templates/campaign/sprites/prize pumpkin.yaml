format: 1
width: 230
height: 221
pivot: {x: 115, y: 197}
