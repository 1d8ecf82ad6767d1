format: 1
colors: indexed
width: 20
height: 20
pivot: {x: 10, y: 10}
frames:
  - {ms: 140}
