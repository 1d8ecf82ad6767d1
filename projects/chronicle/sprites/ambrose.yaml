format: 1
width: 86
height: 92
pivot: {x: 36, y: 77}
frames:
  - {ms: 810}
  - {ms: 810}
  - {ms: 810}
  - {ms: 810}
  - {ms: 810}
  - {ms: 810}
  - {ms: 810}
  - {ms: 810}
animations:
  - {name: idle_se, frames: [0, 1]}
  - {name: idle_sw, frames: [2, 3]}
  - {name: idle_ne, frames: [4, 5]}
  - {name: idle_nw, frames: [6, 7]}
