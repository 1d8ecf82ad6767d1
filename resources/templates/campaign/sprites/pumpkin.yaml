format: 1
width: 110
height: 106
pivot: {x: 55, y: 74}
