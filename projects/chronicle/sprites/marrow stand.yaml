format: 1
width: 144
height: 131
pivot: {x: 60, y: 101}
