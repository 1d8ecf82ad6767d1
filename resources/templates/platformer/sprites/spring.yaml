format: 1
width: 24
height: 20
pivot: {x: 12, y: 20}
hitbox: {x: 3, y: 8, width: 18, height: 12}
frames:
  - {}
  - {ms: 60}
  - {ms: 60}
  - {ms: 60}
animations:
  - {name: idle}
  - {name: boing, frames: [1, 2, 3], loop: false}
