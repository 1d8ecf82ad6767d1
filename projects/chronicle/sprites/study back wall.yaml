format: 1
width: 334
height: 283
pivot: {x: 183, y: 192}
