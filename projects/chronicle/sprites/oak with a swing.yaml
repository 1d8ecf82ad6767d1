format: 1
width: 220
height: 186
pivot: {x: 86, y: 162}
