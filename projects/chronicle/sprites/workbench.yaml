format: 1
width: 122
height: 86
pivot: {x: 57, y: 57}
