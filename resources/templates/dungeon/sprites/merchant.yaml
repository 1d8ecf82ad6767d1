format: 1
colors: indexed
width: 24
height: 24
pivot: {x: 12, y: 16}
hitbox: {x: 4, y: 12, width: 16, height: 11}
frames:
  - {ms: 600}
  - {ms: 600}
