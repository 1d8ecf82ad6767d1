format: 1
width: 334
height: 272
pivot: {x: 183, y: 182}
frames:
  - {ms: 90}
