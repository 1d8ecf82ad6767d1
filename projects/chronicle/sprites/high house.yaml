format: 1
width: 318
height: 274
pivot: {x: 142, y: 202}
