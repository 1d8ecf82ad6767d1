format: 1
colors: indexed
pivot: {x: 8, y: 8}
frames:
  - {}
  - {}
animations:
  - {name: closed}
  - {name: open, frames: [1]}
