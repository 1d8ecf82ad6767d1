format: 1
width: 60
height: 56
pivot: {x: 30, y: 28}
hitbox: {x: 12, y: 10, width: 36, height: 36}
frames:
  - {ms: 200}
  - {ms: 200}
  - {ms: 70}
animations:
  - {name: idle, frames: [0, 1]}
  - {name: hurt, frames: [2], loop: false}
