format: 1
width: 193
height: 147
pivot: {x: 93, y: 100}
frames:
  - {ms: 90}
