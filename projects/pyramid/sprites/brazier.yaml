format: 1
colors: indexed
height: 20
pivot: {x: 8, y: 12}
frames:
  - {ms: 120}
  - {ms: 120}
  - {ms: 120}
