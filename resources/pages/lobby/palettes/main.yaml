format: 1
colors:
  - 171a2b
  - ffffff
