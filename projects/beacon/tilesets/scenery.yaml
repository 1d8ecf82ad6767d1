# Rocks, ice and stores. The tall ones stand among the figures.
format: 1
tile_width: 130
tile_height: 140
offset: {x: -10, y: 8}
tiles:
  A1: {collision: solid}
  B1: {collision: solid}
  C1: {collision: solid}
  D1: {collision: solid}
  E1: {collision: solid}
  F1: {collision: solid}
  G1: {collision: solid}
  H1: {collision: solid}
  A2: {collision: solid}
  B2: {collision: solid}
