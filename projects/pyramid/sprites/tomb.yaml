format: 1
colors: indexed
width: 32
height: 48
pivot: {x: 16, y: 24}
frames:
  - {}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
animations:
  - {name: idle}
  - {name: open, frames: [1, 2, 3, 4, 5, 6], loop: false}
