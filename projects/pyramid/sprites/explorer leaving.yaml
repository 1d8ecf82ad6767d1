format: 1
colors: indexed
height: 32
pivot: {x: 8, y: 24}
frames:
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
animations:
  - {name: idle, frames: [0, 1, 2, 3, 4, 5, 6], loop: false}
