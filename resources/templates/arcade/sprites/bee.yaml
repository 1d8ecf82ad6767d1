format: 1
colors: indexed
pivot: {x: 8, y: 8}
hitbox: {x: 3, y: 5, width: 11, height: 7}
frames:
  - {ms: 70}
  - {ms: 70}
