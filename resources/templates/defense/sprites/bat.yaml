format: 1
colors: indexed
width: 24
pivot: {x: 12, y: 13}
frames:
  - {ms: 80}
  - {ms: 80}
  - {ms: 80}
  - {ms: 80}
