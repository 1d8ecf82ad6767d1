format: 1
width: 12
height: 12
pivot: {x: 6, y: 6}
hitbox: {x: 2, y: 2, width: 8, height: 8}
frames:
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
animations:
  - {name: idle, frames: [0, 1, 2, 3]}
