format: 1
width: 177
height: 241
pivot: {x: 68, y: 207}
frames:
  - {ms: 90}
