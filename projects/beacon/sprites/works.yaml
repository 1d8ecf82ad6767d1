format: 1
width: 214
height: 172
pivot: {x: 100, y: 122}
frames:
  - {ms: 90}
