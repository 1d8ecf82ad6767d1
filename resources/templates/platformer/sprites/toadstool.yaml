format: 1
width: 20
height: 20
pivot: {x: 10, y: 19}
hitbox: {x: 4, y: 5, width: 12, height: 14}
frames:
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
animations:
  - {name: walk, frames: [0, 1, 2, 3]}
