format: 1
width: 60
height: 52
pivot: {x: 29, y: 51}
hitbox: {x: 11, y: 22, width: 36, height: 29}
frames:
  - {ms: 320}
  - {ms: 320}
  - {}
  - {ms: 220}
  - {ms: 220}
  - {ms: 160}
  - {ms: 160}
  - {ms: 160}
animations:
  - {name: idle, frames: [0, 1]}
  - {name: jump, frames: [2]}
  - {name: crouch, frames: [3, 4], loop: false}
  - {name: spit, frames: [5, 6, 7], loop: false}
