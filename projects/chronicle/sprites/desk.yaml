format: 1
width: 122
height: 88
pivot: {x: 57, y: 59}
