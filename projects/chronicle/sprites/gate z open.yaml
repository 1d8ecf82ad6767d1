format: 1
width: 107
height: 83
pivot: {x: 56, y: 63}
