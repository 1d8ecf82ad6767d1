format: 1
colors: indexed
width: 24
height: 24
pivot: {x: 12, y: 16}
hitbox: {x: 5, y: 14, width: 14, height: 9}
frames:
  - {ms: 180}
  - {ms: 180}
  - {ms: 180}
  - {ms: 180}
  - {ms: 180}
animations:
  - {name: dark}
  - {name: lit, frames: [1, 2, 3, 4]}
