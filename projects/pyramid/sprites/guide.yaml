format: 1
colors: indexed
height: 32
pivot: {x: 8, y: 24}
hitbox: {x: 2, y: 18, width: 12, height: 12}
frames:
  - {ms: 110}
  - {ms: 110}
  - {ms: 110}
  - {ms: 110}
  - {ms: 110}
  - {ms: 110}
  - {ms: 110}
  - {ms: 110}
  - {ms: 110}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 5000}
  - {ms: 120}
  - {ms: 260}
  - {ms: 300}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {ms: 5000}
animations:
  - {name: walk_down, frames: [0, 1, 0, 2]}
  - {name: walk_up, frames: [3, 4, 3, 5]}
  - {name: walk_right, frames: [6, 7, 6, 8]}
  - {name: faint, frames: [9, 10, 11, 12, 9, 10, 11, 12, 13]}
  - {name: cheer, frames: [16, 14, 15, 14]}
  - {name: leave, frames: [17, 18, 19, 20, 21, 22, 23]}
