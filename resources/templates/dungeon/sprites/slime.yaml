format: 1
colors: indexed
pivot: {x: 8, y: 8}
hitbox: {x: 3, y: 6, width: 10, height: 9}
frames:
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
