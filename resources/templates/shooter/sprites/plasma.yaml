format: 1
width: 14
height: 14
pivot: {x: 7, y: 7}
hitbox: {x: 5, y: 5, width: 4, height: 4}
frames:
  - {ms: 80}
  - {ms: 80}
animations:
  - {name: idle, frames: [0, 1]}
