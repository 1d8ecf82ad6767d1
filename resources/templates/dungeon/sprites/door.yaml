format: 1
colors: indexed
width: 32
height: 32
pivot: {x: 16, y: 24}
hitbox: {y: 16, width: 32, height: 16}
frames:
  - {}
  - {}
animations:
  - {name: locked}
  - {name: open, frames: [1]}
