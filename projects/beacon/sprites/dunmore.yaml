format: 1
width: 81
height: 95
pivot: {x: 32, y: 83}
frames:
  - {ms: 710}
  - {ms: 710}
  - {ms: 710}
  - {ms: 710}
  - {ms: 710}
  - {ms: 710}
  - {ms: 710}
  - {ms: 710}
animations:
  - {name: idle_se, frames: [0, 1]}
  - {name: idle_sw, frames: [2, 3]}
  - {name: idle_ne, frames: [4, 5]}
  - {name: idle_nw, frames: [6, 7]}
