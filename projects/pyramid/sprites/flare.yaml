format: 1
colors: indexed
width: 12
height: 12
pivot: {x: 6, y: 6}
hitbox: {x: 3, y: 3, width: 6, height: 6}
frames:
  - {ms: 60}
  - {ms: 60}
  - {ms: 60}
  - {ms: 60}
