format: 1
width: 400
height: 250
pivot: {x: 200, y: 125}
