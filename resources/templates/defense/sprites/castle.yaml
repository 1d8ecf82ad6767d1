format: 1
colors: indexed
width: 56
height: 60
pivot: {x: 28, y: 46}
frames:
  - {ms: 140}
