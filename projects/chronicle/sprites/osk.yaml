format: 1
width: 76
height: 99
pivot: {x: 28, y: 89}
frames:
  - {ms: 690}
  - {ms: 690}
  - {ms: 690}
  - {ms: 690}
  - {ms: 690}
  - {ms: 690}
  - {ms: 690}
  - {ms: 690}
animations:
  - {name: idle_se, frames: [0, 1]}
  - {name: idle_sw, frames: [2, 3]}
  - {name: idle_ne, frames: [4, 5]}
  - {name: idle_nw, frames: [6, 7]}
