format: 1
colors: indexed
height: 32
pivot: {x: 8, y: 24}
hitbox: {y: 20, width: 16, height: 12}
