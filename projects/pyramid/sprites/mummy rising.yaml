format: 1
colors: indexed
height: 20
pivot: {x: 8, y: 12}
hitbox: {x: 2, y: 6, width: 12, height: 12}
frames:
  - {ms: 250}
  - {ms: 250}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
animations:
  - {name: idle, frames: [0, 1, 0, 1, 0, 1, 0, 1, 2, 3, 4, 5, 6, 7, 8], loop: false}
