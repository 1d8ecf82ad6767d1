format: 1
colors: indexed
pivot: {x: 8, y: 16}
hitbox: {x: 2, y: 10, width: 12, height: 6}
