format: 1
width: 14
height: 14
pivot: {x: 7, y: 7}
