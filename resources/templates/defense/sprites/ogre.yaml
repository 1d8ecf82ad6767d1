format: 1
colors: indexed
width: 30
height: 30
pivot: {x: 15, y: 27}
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
