format: 1
width: 48
height: 56
pivot: {x: 24, y: 51}
frames:
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
animations:
  - {name: walk, frames: [0, 1, 2]}
  - {name: idle}
