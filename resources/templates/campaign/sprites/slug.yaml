format: 1
width: 40
height: 40
pivot: {x: 20, y: 34}
frames:
  - {ms: 260}
  - {ms: 260}
animations:
  - {name: walk, frames: [0, 1]}
