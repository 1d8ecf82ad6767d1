format: 1
colors: indexed
width: 32
height: 48
pivot: {x: 16, y: 24}
frames:
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
