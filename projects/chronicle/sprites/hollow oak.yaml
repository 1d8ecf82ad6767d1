format: 1
width: 222
height: 183
pivot: {x: 87, y: 160}
