format: 1
width: 117
height: 85
pivot: {x: 54, y: 58}
frames:
  - {ms: 90}
