format: 1
width: 26
height: 18
pivot: {x: 13, y: 17}
hitbox: {x: 7, y: 5, width: 12, height: 10}
frames:
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
animations:
  - {name: idle, frames: [0, 1, 2, 3]}
