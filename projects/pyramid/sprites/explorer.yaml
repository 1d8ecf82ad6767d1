format: 1
colors: indexed
height: 20
pivot: {x: 8, y: 12}
hitbox: {x: 2, y: 6, width: 12, height: 12}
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
animations:
  - {name: walk_down, frames: [0, 1, 0, 2]}
  - {name: walk_up, frames: [3, 4, 3, 5]}
  - {name: walk_right, frames: [6, 7, 6, 8]}
