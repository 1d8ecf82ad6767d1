format: 1
pivot: {x: 8, y: 16}
hitbox: {x: 2, y: 9, width: 12, height: 7}
