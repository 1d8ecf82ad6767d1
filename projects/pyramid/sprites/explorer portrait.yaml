format: 1
colors: indexed
width: 32
height: 46
pivot: {x: 16, y: 46}
frames:
  - {ms: 1400}
  - {ms: 120}
  - {ms: 260}
animations:
  - {name: idle, frames: [0, 1, 2, 1]}
