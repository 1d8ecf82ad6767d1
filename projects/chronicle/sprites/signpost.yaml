format: 1
width: 57
height: 63
pivot: {x: 15, y: 55}
