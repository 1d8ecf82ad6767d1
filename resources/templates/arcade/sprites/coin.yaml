format: 1
colors: indexed
width: 12
height: 11
pivot: {x: 6, y: 5}
frames:
  - {ms: 360}
  - {ms: 90}
  - {ms: 90}
  - {ms: 90}
