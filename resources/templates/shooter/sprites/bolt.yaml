format: 1
height: 8
pivot: {x: 8, y: 4}
hitbox: {x: 5, y: 1, width: 6, height: 6}
