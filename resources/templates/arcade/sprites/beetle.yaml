format: 1
colors: indexed
pivot: {x: 8, y: 16}
hitbox: {x: 2, y: 6, width: 12, height: 10}
frames:
  - {ms: 160}
  - {ms: 160}
