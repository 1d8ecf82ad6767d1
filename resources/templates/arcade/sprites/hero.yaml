format: 1
colors: indexed
pivot: {x: 8, y: 16}
hitbox: {x: 3, y: 3, width: 10, height: 13}
frames:
  - {ms: 500}
  - {ms: 400}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {}
animations:
  - {name: idle, frames: [0, 1]}
  - {name: walk, frames: [2, 3, 4, 5]}
  - {name: jump, frames: [6]}
