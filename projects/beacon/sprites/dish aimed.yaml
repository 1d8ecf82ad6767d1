format: 1
width: 172
height: 179
pivot: {x: 73, y: 148}
frames:
  - {ms: 90}
