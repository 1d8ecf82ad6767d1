format: 1
colors: indexed
width: 9
height: 9
pivot: {x: 4, y: 4}
frames:
  - {ms: 140}
