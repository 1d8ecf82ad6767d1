format: 1
colors: indexed
height: 23
pivot: {x: 8, y: 15}
frames:
  - {ms: 120}
  - {ms: 260}
  - {ms: 300}
animations:
  - {name: cheer, frames: [2, 0, 1, 0]}
