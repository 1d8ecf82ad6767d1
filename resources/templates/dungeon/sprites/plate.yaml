format: 1
colors: indexed
pivot: {x: 8, y: 8}
hitbox: {x: 7, y: 7, width: 2, height: 2}
frames:
  - {}
  - {}
animations:
  - {name: up}
  - {name: down, frames: [1]}
