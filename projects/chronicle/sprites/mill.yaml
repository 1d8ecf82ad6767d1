format: 1
width: 289
height: 284
pivot: {x: 121, y: 223}
