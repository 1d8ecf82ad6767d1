format: 1
width: 800
height: 448
pivot: {x: 400, y: 224}
