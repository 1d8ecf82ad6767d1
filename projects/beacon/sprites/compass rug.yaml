format: 1
width: 150
height: 76
pivot: {x: 75, y: 38}
frames:
  - {ms: 90}
