format: 1
width: 20
height: 18
pivot: {x: 10, y: 9}
hitbox: {x: 4, y: 3, width: 12, height: 12}
frames:
  - {ms: 110}
  - {ms: 110}
  - {ms: 70}
animations:
  - {name: idle, frames: [0, 1]}
  - {name: hurt, frames: [2], loop: false}
