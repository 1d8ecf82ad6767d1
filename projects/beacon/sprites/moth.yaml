format: 1
width: 88
height: 81
pivot: {x: 32, y: 74}
frames:
  - {ms: 620}
  - {ms: 620}
  - {ms: 620}
  - {ms: 620}
  - {ms: 620}
  - {ms: 620}
  - {ms: 620}
  - {ms: 620}
animations:
  - {name: idle_se, frames: [0, 1]}
  - {name: idle_sw, frames: [2, 3]}
  - {name: idle_ne, frames: [4, 5]}
  - {name: idle_nw, frames: [6, 7]}
