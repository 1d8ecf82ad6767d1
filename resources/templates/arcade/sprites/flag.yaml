format: 1
colors: indexed
width: 24
height: 40
pivot: {x: 4, y: 40}
hitbox: {x: 1, width: 10, height: 40}
frames:
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
