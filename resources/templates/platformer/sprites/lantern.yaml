format: 1
width: 32
height: 36
pivot: {x: 12, y: 36}
hitbox: {x: 8, width: 14, height: 36}
frames:
  - {}
  - {ms: 220}
  - {ms: 220}
animations:
  - {name: idle}
  - {name: lit, frames: [1, 2]}
