format: 1
colors: indexed
tiles:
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
  F3: {collision: solid}
  G3: {collision: solid}
  H3: {collision: solid}
  A4: {collision: solid}
  B4: {collision: solid}
  C4: {collision: solid}
  D4: {collision: solid}
animations:
  - {tiles: [D2, E2, F2], ms: 140}
