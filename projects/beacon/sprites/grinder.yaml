format: 1
width: 122
height: 85
pivot: {x: 57, y: 56}
frames:
  - {ms: 90}
