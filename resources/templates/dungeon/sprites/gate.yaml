format: 1
colors: indexed
height: 32
pivot: {x: 8, y: 24}
hitbox: {y: 24, width: 16, height: 8}
frames:
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
animations:
  - {name: closed}
  - {name: open, frames: [1, 2], loop: false}
