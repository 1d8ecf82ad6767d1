format: 1
width: 74
height: 91
pivot: {x: 21, y: 83}
frames:
  - {ms: 650}
  - {ms: 650}
  - {ms: 650}
  - {ms: 650}
  - {ms: 650}
  - {ms: 650}
  - {ms: 650}
  - {ms: 650}
animations:
  - {name: idle_se, frames: [0, 1]}
  - {name: idle_sw, frames: [2, 3]}
  - {name: idle_ne, frames: [4, 5]}
  - {name: idle_nw, frames: [6, 7]}
