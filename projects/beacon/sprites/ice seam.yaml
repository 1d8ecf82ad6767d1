format: 1
width: 96
height: 87
pivot: {x: 43, y: 71}
frames:
  - {ms: 90}
