format: 1
width: 60
height: 49
pivot: {x: 30, y: 34}
frames:
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
