format: 1
width: 333
height: 282
pivot: {x: 182, y: 192}
