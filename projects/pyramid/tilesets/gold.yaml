format: 1
colors: indexed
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
  F3: {collision: solid}
  G3: {collision: solid}
  H3: {collision: solid}
  A4: {collision: solid}
  B4: {collision: solid}
  C4: {collision: solid}
  D4: {collision: solid}
  E4: {collision: solid}
  F4: {collision: solid}
  G4: {collision: solid}
  H4: {collision: solid}
  A5: {collision: solid}
  B5: {collision: solid}
  C5: {collision: solid}
  D5: {collision: solid}
  E5: {collision: solid}
  F5: {collision: solid}
  G5: {collision: solid}
  H5: {collision: solid}
  A6: {collision: solid}
  B6: {collision: solid}
  C6: {collision: solid}
  D6: {collision: solid}
  E6: {collision: solid}
  F6: {collision: solid}
  G6: {collision: solid}
  H6: {collision: solid}
  H7: {collision: solid}
  A8: {collision: solid}
  B8: {collision: solid}
  C8: {collision: solid}
  D8: {collision: solid}
  E8: {collision: solid}
  F8: {collision: solid}
  G8: {collision: solid}
  H8: {collision: solid}
  A9: {collision: solid}
  B9: {collision: solid}
  A10: {collision: solid}
  B10: {collision: solid}
  A11: {collision: solid}
  B11: {collision: solid}
  A12: {collision: solid}
  B12: {collision: solid}
  C10: {collision: solid}
  D10: {collision: solid}
  E10: {collision: solid}
  C11: {collision: solid}
  D11: {collision: solid}
  E11: {collision: solid}
  C12: {collision: solid}
  D12: {collision: solid}
  E12: {collision: solid}
  F10: {collision: solid}
  G10: {collision: solid}
  H10: {collision: solid}
  F11: {collision: solid}
  G11: {collision: solid}
  H11: {collision: solid}
  F12: {collision: solid}
  G12: {collision: solid}
  H12: {collision: solid}
terrains:
  - name: Wall
    tiles:
      A1: [n, ne, "e", se, s, sw, w, nw]
      B1: [n, "e", se, s, sw, w, nw]
      C1: [n, ne, "e", s, sw, w, nw]
      D1: [n, ne, "e", se, s, sw, w]
      E1: [n, ne, "e", se, s, w, nw]
      F1: [n, "e", s, sw, w, nw]
      G1: [n, "e", se, s, sw, w]
      H1: [n, "e", se, s, w, nw]
      A2: [n, ne, "e", s, sw, w]
      B2: [n, ne, "e", s, w, nw]
      C2: [n, ne, "e", se, s, w]
      D2: ["e", se, s, sw, w]
      E2: [n, "e", s, sw, w]
      F2: [n, "e", s, w, nw]
      G2: [n, "e", se, s, w]
      H2: [n, ne, "e", s, w]
      A3: [n, ne, "e", se, s]
      B3: [n, ne, "e", w, nw]
      C3: [n, s, sw, w, nw]
      D3: ["e", s, sw, w]
      E3: ["e", se, s, w]
      F3: [n, "e", s, w]
      G3: [n, "e", se, s]
      H3: [n, "e", w, nw]
      A4: [n, ne, "e", s]
      B4: [n, ne, "e", w]
      C4: [n, s, sw, w]
      D4: [n, s, w, nw]
      E4: ["e", s, w]
      F4: ["e", se, s]
      G4: [n, "e", s]
      H4: [n, "e", w]
      A5: [n, ne, "e"]
      B5: [n, s, w]
      C5: [n, w, nw]
      D5: [s, sw, w]
      E5: ["e", s]
      F5: ["e", w]
      G5: [n, "e"]
      H5: [n, s]
      A6: [n, w]
      B6: [s, w]
      C6: ["e"]
      D6: [n]
      E6: [s]
      F6: [w]
      G6: []
      H6: [n, ne, "e", w, nw]
      A8: [n, ne, "e", w, nw]
      B8: [n, ne, "e", w, nw]
      C8: [n, ne, "e", w, nw]
      D8: [n, ne, "e", w, nw]
      E8: [n, ne, "e", w, nw]
      F8: [n, ne, "e", w, nw]
      G8: [n, ne, "e", w, nw]
      H8: [n, ne, "e", w, nw]
      A9: [n, ne, "e", w, nw]
      B9: [n, ne, "e", w, nw]
  - name: Water
    tiles:
      C10: ["e", se, s]
      D10: ["e", se, s, sw, w]
      E10: [s, sw, w]
      C11: [n, ne, "e", se, s]
      D11: [n, ne, "e", se, s, sw, w, nw]
      E11: [n, s, sw, w, nw]
      C12: [n, ne, "e"]
      D12: [n, ne, "e", w, nw]
      E12: [n, w, nw]
  - name: Lava
    tiles:
      F10: ["e", se, s]
      G10: ["e", se, s, sw, w]
      H10: [s, sw, w]
      F11: [n, ne, "e", se, s]
      G11: [n, ne, "e", se, s, sw, w, nw]
      H11: [n, s, sw, w, nw]
      F12: [n, ne, "e"]
      G12: [n, ne, "e", w, nw]
      H12: [n, w, nw]
