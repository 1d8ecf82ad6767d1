format: 1
width: 30
height: 24
pivot: {x: 15, y: 12}
hitbox: {x: 9, y: 6, width: 12, height: 12}
frames:
  - {ms: 60}
  - {ms: 60}
animations:
  - {name: idle, frames: [0, 1]}
