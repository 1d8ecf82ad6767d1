format: 1
width: 800
height: 450
pivot: {x: 400, y: 225}
