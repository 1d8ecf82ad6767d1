format: 1
width: 235
height: 215
pivot: {x: 102, y: 163}
