format: 1
colors: indexed
height: 20
pivot: {x: 8, y: 12}
hitbox: {x: 3, y: 7, width: 10, height: 10}
frames:
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
  - {ms: 250}
  - {ms: 250}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
animations:
  - {name: walk_down, frames: [0, 1, 0, 2]}
  - {name: walk_up, frames: [3, 4, 3, 5]}
  - {name: walk_right, frames: [6, 7, 6, 8]}
  - {name: rise, frames: [9, 10, 9, 10, 9, 10, 9, 10, 11, 12, 13, 14, 15, 16, 17], loop: false}
