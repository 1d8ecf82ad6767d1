format: 1
width: 10
height: 10
pivot: {x: 5, y: 5}
