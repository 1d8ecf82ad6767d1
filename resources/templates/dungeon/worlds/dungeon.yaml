format: 1
rooms:
  - {map: hall}
  - {map: cellar, x: 320}
