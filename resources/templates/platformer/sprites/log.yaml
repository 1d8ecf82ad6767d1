format: 1
width: 48
height: 12
pivot: {x: 24, y: 1}
hitbox: {x: 1, y: 1, width: 46, height: 8}
