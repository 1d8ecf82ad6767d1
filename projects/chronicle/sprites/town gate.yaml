format: 1
width: 130
height: 139
pivot: {x: 46, y: 116}
