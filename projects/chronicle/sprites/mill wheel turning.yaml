format: 1
width: 121
height: 114
pivot: {x: 52, y: 88}
frames:
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
  - {ms: 130}
