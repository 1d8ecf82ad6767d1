format: 1
width: 128
height: 74
pivot: {x: 64, y: 42}
frames:
  - {ms: 90}
