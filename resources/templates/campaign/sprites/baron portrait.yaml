format: 1
width: 144
height: 144
pivot: {x: 72, y: 72}
