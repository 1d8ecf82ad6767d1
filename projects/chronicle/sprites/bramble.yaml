format: 1
width: 108
height: 60
pivot: {x: 54, y: 39}
