format: 1
width: 93
height: 85
pivot: {x: 39, y: 66}
frames:
  - {ms: 90}
