format: 1
width: 55
height: 65
pivot: {x: 21, y: 54}
