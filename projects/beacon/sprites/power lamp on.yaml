format: 1
width: 51
height: 69
pivot: {x: 21, y: 59}
frames:
  - {ms: 90}
