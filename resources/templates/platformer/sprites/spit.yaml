format: 1
width: 14
height: 14
pivot: {x: 7, y: 7}
hitbox: {x: 4, y: 4, width: 6, height: 6}
frames:
  - {ms: 90}
  - {ms: 90}
animations:
  - {name: idle, frames: [0, 1]}
