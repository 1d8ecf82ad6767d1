format: 1
width: 68
height: 51
pivot: {x: 34, y: 34}
