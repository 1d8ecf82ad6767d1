format: 1
width: 36
height: 36
pivot: {x: 18, y: 18}
frames:
  - {ms: 55}
  - {ms: 55}
  - {ms: 55}
  - {ms: 55}
  - {ms: 55}
  - {ms: 55}
animations:
  - {name: idle, frames: [0, 1, 2, 3, 4, 5], loop: false}
