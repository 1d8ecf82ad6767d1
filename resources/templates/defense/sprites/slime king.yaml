format: 1
colors: indexed
width: 36
height: 36
pivot: {x: 18, y: 33}
frames:
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
  - {ms: 200}
