format: 1
width: 64
height: 49
pivot: {x: 29, y: 34}
