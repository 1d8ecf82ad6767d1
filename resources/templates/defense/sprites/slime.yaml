format: 1
colors: indexed
pivot: {x: 8, y: 13}
frames:
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
  - {ms: 140}
