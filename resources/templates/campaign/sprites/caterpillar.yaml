format: 1
width: 40
height: 40
pivot: {x: 20, y: 34}
frames:
  - {ms: 130}
  - {ms: 130}
animations:
  - {name: walk, frames: [0, 1]}
