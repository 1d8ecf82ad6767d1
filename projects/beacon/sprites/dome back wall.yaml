format: 1
width: 333
height: 272
pivot: {x: 182, y: 182}
frames:
  - {ms: 90}
