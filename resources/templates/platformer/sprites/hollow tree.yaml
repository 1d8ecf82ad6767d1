format: 1
width: 64
height: 192
pivot: {x: 32, y: 192}
hitbox: {x: 27, y: 164, width: 10, height: 28}
