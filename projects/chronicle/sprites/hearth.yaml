format: 1
width: 131
height: 153
pivot: {x: 64, y: 131}
