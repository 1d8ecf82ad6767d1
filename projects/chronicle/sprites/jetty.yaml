format: 1
width: 177
height: 89
pivot: {x: 92, y: 43}
