format: 1
width: 179
height: 137
pivot: {x: 82, y: 96}
