format: 1
width: 86
height: 115
pivot: {x: 34, y: 98}
frames:
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
