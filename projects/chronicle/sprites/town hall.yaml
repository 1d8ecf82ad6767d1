format: 1
width: 331
height: 302
pivot: {x: 142, y: 231}
