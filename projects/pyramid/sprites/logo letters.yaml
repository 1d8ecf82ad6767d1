format: 1
colors: indexed
width: 232
height: 62
frames:
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
  - {}
