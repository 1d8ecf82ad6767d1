format: 1
width: 320
height: 200
pivot: {x: 160, y: 100}
