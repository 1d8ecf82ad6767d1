format: 1
width: 82
height: 82
pivot: {x: 34, y: 65}
