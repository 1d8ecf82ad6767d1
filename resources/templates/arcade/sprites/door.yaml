format: 1
colors: indexed
width: 24
height: 32
pivot: {x: 12, y: 32}
hitbox: {x: 8, y: 12, width: 8, height: 20}
