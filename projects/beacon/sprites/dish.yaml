format: 1
width: 175
height: 171
pivot: {x: 61, y: 140}
frames:
  - {ms: 90}
