format: 1
colors: indexed
width: 5
height: 5
pivot: {x: 2, y: 2}
frames:
  - {ms: 140}
