format: 1
width: 79
height: 96
pivot: {x: 29, y: 85}
frames:
  - {ms: 680}
  - {ms: 680}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 680}
  - {ms: 680}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 680}
  - {ms: 680}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 680}
  - {ms: 680}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
animations:
  - {name: idle_se, frames: [0, 1]}
  - {name: walk_se, frames: [2, 3, 4, 5, 6, 7]}
  - {name: idle_sw, frames: [8, 9]}
  - {name: walk_sw, frames: [10, 11, 12, 13, 14, 15]}
  - {name: idle_ne, frames: [16, 17]}
  - {name: walk_ne, frames: [18, 19, 20, 21, 22, 23]}
  - {name: idle_nw, frames: [24, 25]}
  - {name: walk_nw, frames: [26, 27, 28, 29, 30, 31]}
