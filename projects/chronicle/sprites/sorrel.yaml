format: 1
width: 90
height: 100
pivot: {x: 34, y: 88}
frames:
  - {ms: 780}
  - {ms: 780}
  - {ms: 780}
  - {ms: 780}
  - {ms: 780}
  - {ms: 780}
  - {ms: 780}
  - {ms: 780}
animations:
  - {name: idle_se, frames: [0, 1]}
  - {name: idle_sw, frames: [2, 3]}
  - {name: idle_ne, frames: [4, 5]}
  - {name: idle_nw, frames: [6, 7]}
