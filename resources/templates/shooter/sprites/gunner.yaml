format: 1
width: 26
height: 22
pivot: {x: 13, y: 11}
hitbox: {x: 6, y: 4, width: 14, height: 14}
frames:
  - {ms: 200}
  - {ms: 200}
  - {ms: 70}
animations:
  - {name: idle, frames: [0, 1]}
  - {name: hurt, frames: [2], loop: false}
