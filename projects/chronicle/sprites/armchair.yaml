format: 1
width: 87
height: 77
pivot: {x: 39, y: 57}
