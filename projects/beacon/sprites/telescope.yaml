format: 1
width: 74
height: 81
pivot: {x: 23, y: 69}
frames:
  - {ms: 90}
