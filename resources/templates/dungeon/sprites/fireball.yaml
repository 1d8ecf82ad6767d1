format: 1
colors: indexed
pivot: {x: 8, y: 8}
hitbox: {x: 5, y: 5, width: 6, height: 6}
frames:
  - {}
  - {}
  - {}
  - {}
