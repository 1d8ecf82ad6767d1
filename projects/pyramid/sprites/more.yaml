format: 1
colors: indexed
width: 9
height: 6
frames:
  - {ms: 300}
  - {ms: 300}
