format: 1
width: 280
height: 254
pivot: {x: 125, y: 193}
