format: 1
colors: indexed
height: 20
pivot: {x: 8, y: 12}
hitbox: {x: 3, y: 7, width: 10, height: 10}
frames:
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
  - {ms: 150}
animations:
  - {name: walk_down, frames: [0, 1, 0, 2]}
  - {name: walk_up, frames: [3, 4, 3, 5]}
  - {name: walk_right, frames: [6, 7, 6, 8]}
