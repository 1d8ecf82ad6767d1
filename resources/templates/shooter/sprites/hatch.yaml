format: 1
width: 32
height: 32
pivot: {x: 16, y: 16}
frames:
  - {ms: 120}
  - {ms: 120}
  - {ms: 120}
  - {ms: 120}
animations:
  - {name: idle, frames: [0, 1, 2, 3]}
