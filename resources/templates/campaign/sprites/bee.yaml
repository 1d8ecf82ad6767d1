format: 1
width: 19
height: 22
pivot: {x: 9, y: 11}
