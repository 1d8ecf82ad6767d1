format: 1
width: 55
height: 64
pivot: {x: 27, y: 59}
