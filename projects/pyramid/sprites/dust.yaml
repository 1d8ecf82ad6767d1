format: 1
colors: indexed
pivot: {x: 8, y: 8}
hitbox: {x: 6, y: 6, width: 4, height: 4}
