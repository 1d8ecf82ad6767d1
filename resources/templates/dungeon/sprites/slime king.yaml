format: 1
colors: indexed
width: 40
height: 40
pivot: {x: 20, y: 28}
hitbox: {x: 8, y: 20, width: 24, height: 16}
frames:
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
animations:
  - {name: calm, frames: [0, 0, 1, 1, 2, 2, 3, 3]}
  - {name: furious, frames: [4, 5, 6, 7]}
