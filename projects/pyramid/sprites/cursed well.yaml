format: 1
colors: indexed
pivot: {x: 8, y: 8}
frames:
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
