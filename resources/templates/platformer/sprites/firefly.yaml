format: 1
pivot: {x: 8, y: 16}
hitbox: {x: 2, y: 2, width: 12, height: 12}
frames:
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
animations:
  - {name: idle, frames: [0, 1, 2, 3]}
