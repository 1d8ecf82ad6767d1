format: 1
width: 90
height: 83
pivot: {x: 39, y: 63}
