format: 1
width: 294
height: 263
pivot: {x: 131, y: 182}
