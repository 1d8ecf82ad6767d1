format: 1
width: 80
height: 80
pivot: {x: 40, y: 68}
frames:
  - {ms: 380}
  - {ms: 380}
animations:
  - {name: walk, frames: [0, 1]}
