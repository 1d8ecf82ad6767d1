format: 1
colors: indexed
width: 8
height: 8
pivot: {x: 4, y: 4}
frames:
  - {ms: 140}
