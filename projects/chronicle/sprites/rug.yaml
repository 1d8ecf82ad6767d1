format: 1
width: 155
height: 78
pivot: {x: 77, y: 39}
