format: 1
overlaps: true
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
  A3: {collision: rise}
  B3: {collision: fall}
  C3: {collision: solid}
  D3: {collision: solid}
  E3: {collision: one_way}
  F3: {collision: one_way}
  G3: {collision: one_way}
animations:
  - {tiles: [E4, F4, G4, H4], ms: 180}
tile_properties:
  A1:
    properties:
      - {name: class, value: solid}
  B1:
    properties:
      - {name: class, value: solid}
  C1:
    properties:
      - {name: class, value: solid}
  D1:
    properties:
      - {name: class, value: solid}
  E1:
    properties:
      - {name: class, value: solid}
  F1:
    properties:
      - {name: class, value: solid}
  G1:
    properties:
      - {name: class, value: solid}
  H1:
    properties:
      - {name: class, value: solid}
  A2:
    properties:
      - {name: class, value: solid}
  B2:
    properties:
      - {name: class, value: solid}
  C2:
    properties:
      - {name: class, value: solid}
  D2:
    properties:
      - {name: class, value: solid}
  E2:
    properties:
      - {name: class, value: solid}
  F2:
    properties:
      - {name: class, value: solid}
  G2:
    properties:
      - {name: class, value: solid}
  H2:
    properties:
      - {name: class, value: solid}
  A3:
    properties:
      - {name: class, value: rise}
  B3:
    properties:
      - {name: class, value: fall}
  C3:
    properties:
      - {name: class, value: solid}
  D3:
    properties:
      - {name: class, value: solid}
  E3:
    properties:
      - {name: class, value: platform}
  F3:
    properties:
      - {name: class, value: platform}
  G3:
    properties:
      - {name: class, value: platform}
