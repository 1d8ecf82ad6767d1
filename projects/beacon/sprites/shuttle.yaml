format: 1
width: 161
height: 123
pivot: {x: 84, y: 94}
frames:
  - {ms: 90}
