format: 1
height: 14
pivot: {x: 8, y: 14}
hitbox: {x: 4, y: 4, width: 8, height: 8}
frames:
  - {ms: 80}
  - {ms: 80}
animations:
  - {name: idle, frames: [0, 1]}
