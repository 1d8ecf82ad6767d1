format: 1
colors: indexed
width: 20
height: 20
pivot: {x: 10, y: 17}
frames:
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
animations:
  - {name: idle, frames: [6]}
  - {name: walk, frames: [0, 1, 2, 3]}
  - {name: attack, frames: [4, 4, 5, 6]}
