format: 1
colors: indexed
width: 30
height: 18
pivot: {x: 15, y: 8}
frames:
  - {ms: 140}
