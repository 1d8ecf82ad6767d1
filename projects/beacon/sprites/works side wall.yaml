format: 1
width: 294
height: 253
pivot: {x: 131, y: 172}
frames:
  - {ms: 90}
