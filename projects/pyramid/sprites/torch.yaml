format: 1
colors: indexed
pivot: {x: 8, y: 8}
frames:
  - {ms: 120}
  - {ms: 120}
  - {ms: 120}
