format: 1
width: 320
height: 240
pivot: {x: 160, y: 120}
