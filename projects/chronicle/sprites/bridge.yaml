format: 1
width: 187
height: 109
pivot: {x: 93, y: 63}
