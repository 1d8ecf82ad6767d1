format: 1
width: 32
height: 32
pivot: {x: 16, y: 28}
frames:
  - {ms: 180}
  - {ms: 180}
animations:
  - {name: walk, frames: [0, 1]}
