format: 1
colors: indexed
pivot: {x: 8, y: 8}
frames:
  - {ms: 160}
  - {ms: 160}
  - {ms: 160}
  - {ms: 160}
