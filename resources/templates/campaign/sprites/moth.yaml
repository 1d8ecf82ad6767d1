format: 1
width: 40
height: 40
pivot: {x: 20, y: 32}
frames:
  - {ms: 110}
  - {ms: 110}
animations:
  - {name: walk, frames: [0, 1]}
