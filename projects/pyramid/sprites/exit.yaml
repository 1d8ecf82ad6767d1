format: 1
colors: indexed
width: 32
height: 29
pivot: {x: 16, y: 10}
hitbox: {x: 10, y: 10, width: 12, height: 10}
frames:
  - {ms: 250}
  - {ms: 250}
  - {ms: 250}
animations:
  - {name: idle}
  - {name: open, frames: [1, 2]}
