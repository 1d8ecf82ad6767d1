format: 1
grid: isometric
tile_width: 64
tile_height: 96
offset: {y: 16}
tiles:
  E1: {collision: solid}
  A2: {collision: solid}
  B2: {collision: solid}
  C2: {collision: solid}
  D2: {collision: solid}
  E2: {collision: solid}
