format: 1
width: 87
height: 46
pivot: {x: 42, y: 31}
