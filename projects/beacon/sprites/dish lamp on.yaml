format: 1
width: 50
height: 66
pivot: {x: 20, y: 56}
frames:
  - {ms: 90}
