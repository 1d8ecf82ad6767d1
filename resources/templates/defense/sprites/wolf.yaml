format: 1
colors: indexed
width: 24
height: 18
pivot: {x: 12, y: 15}
frames:
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
