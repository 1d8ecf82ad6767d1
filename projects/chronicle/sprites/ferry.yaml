format: 1
width: 137
height: 136
pivot: {x: 68, y: 102}
