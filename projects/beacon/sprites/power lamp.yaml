format: 1
width: 50
height: 57
pivot: {x: 20, y: 47}
frames:
  - {ms: 90}
