format: 1
width: 195
height: 150
pivot: {x: 97, y: 101}
frames:
  - {ms: 90}
