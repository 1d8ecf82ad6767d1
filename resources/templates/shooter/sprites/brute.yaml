format: 1
width: 32
height: 28
pivot: {x: 16, y: 14}
hitbox: {x: 8, y: 6, width: 16, height: 16}
frames:
  - {ms: 110}
  - {ms: 110}
  - {ms: 70}
animations:
  - {name: idle, frames: [0, 1]}
  - {name: hurt, frames: [2], loop: false}
