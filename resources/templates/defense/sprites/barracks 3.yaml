format: 1
colors: indexed
width: 32
height: 48
pivot: {x: 16, y: 41}
frames:
  - {ms: 140}
