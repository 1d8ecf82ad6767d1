format: 1
width: 128
height: 125
pivot: {x: 61, y: 94}
