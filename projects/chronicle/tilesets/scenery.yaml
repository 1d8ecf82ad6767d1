# Trees, fences and flowers. The tall ones stand among the figures.
format: 1
tile_width: 200
tile_height: 210
offset: {x: -40, y: 14}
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
  C2: {collision: solid}
  D2: {collision: solid}
  E2: {collision: solid}
  F2: {collision: solid}
  G2: {collision: solid}
  H2: {collision: solid}
  A3: {collision: solid}
  B3: {collision: solid}
  C3: {collision: solid}
  D3: {collision: solid}
  E3: {collision: solid}
