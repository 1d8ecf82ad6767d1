format: 1
width: 40
height: 20
background: 100
layers:
  - type: tiles
    name: Grass
    tileset: country
    tiles: |
      E1 A1 B1 A1 F1 E1 B1 B1 H1 B1 B1 G1 F1 E1 E1 A1 E1 B1 E1 B1 C1 B1 C1 D1 F1 B1 E1 A1 E1 C1 B1 E1 A1 F1 C1 B1 B1 E1 A1 B1
      A1 B1 B1 B1 G1 C1 F1 F1 E1 A1 E1 B1 A1 E1 C1 F1 A1 F1 C1 E1 E1 E1 F1 H1 A1 E1 F1 E1 B1 A1 F1 E1 G1 F1 A1 H1 F1 E1 A1 E1
      A1 B1 A1 C1 A1 B1 B1 D1 F1 E1 E1 A1 B1 D1 B1 H1 C1 A1 A1 A1 F1 A1 F1 A1 C1 B1 A1 B1 F1 C1 C1 C1 A1 C1 E1 B1 D1 C1 B1 E1
      B1 B1 B1 E1 B1 B1 B1 A1 E1 E1 A1 F1 B1 B1 A1 G1 E1 B1 A1 E1 B1 A1 A1 B1 G1 G1 A1 F1 B1 B1 A1 A1 D1 G1 A1 G1 B1 E1 B1 A1
      B1 E1 A1 A1 A1 A1 F1 H1 E1 C1 F1 B1 F1 E1 B1 A1 B1 D1 A1 B1 A1 F1 E1 B1 E1 A1 F1 E1 E1 E1 E1 A1 B1 A1 H1 B1 D1 E1 E1 A1
      E1 B1 F1 E1 A1 A1 F1 A1 A1 F1 A1 E1 C1 G1 A1 F1 B1 F1 G1 F1 C1 G1 B1 B1 E1 A1 F1 A1 H1 E1 E1 A1 A1 E1 D1 E1 C1 A1 B1 H1
      E1 F1 C1 B1 A1 B1 B1 B1 E1 D1 F1 B1 A1 E1 B1 E1 A1 A1 A1 C1 A1 E1 A1 E1 F1 F1 A1 A1 D1 A1 D1 E1 A1 B1 C1 A1 B1 C1 A1 A1
      B1 B1 F1 E1 A1 A1 A1 E1 E1 F1 A1 A1 E1 A1 C1 E1 A1 A1 C1 B1 E1 F1 A1 B1 E1 F1 E1 A1 D1 B1 E1 A1 A1 A1 A1 G1 B1 A1 E1 F1
      B1 B1 C1 A1 B1 F1 E1 D1 A1 E1 F1 C1 A1 B1 F1 F1 H1 A1 B1 F1 C1 F1 A1 A1 C1 E1 A1 B1 D1 F1 B1 F1 B1 A1 F1 E1 B1 D1 A1 B1
      A1 A1 A1 F1 E1 D1 C1 A1 F1 B1 F1 A1 B1 F1 B1 E1 A1 E1 B1 E1 B1 B1 A1 D1 C1 C1 A1 B1 A1 F1 E1 C1 B1 A1 A1 E1 B1 G1 E1 B1
      E1 G1 A1 E1 E1 D1 A1 C1 B1 E1 B1 E1 E1 C1 B1 B1 B1 G1 A1 F1 D1 B1 A1 F1 B1 B1 E1 B1 H1 B1 D1 D1 C1 F1 D1 E1 A1 B1 A1 F1
      H1 E1 B1 A1 F1 E1 A1 B1 B1 E1 F1 B1 A1 E1 B1 F1 B1 A1 F1 E1 E1 A1 D1 F1 F1 F1 E1 B1 A1 B1 A1 F1 A1 B1 A1 B1 E1 F1 F1 G1
      A1 A1 B1 C1 C1 B1 B1 A1 B1 G1 C1 E1 A1 B1 C1 A1 F1 A1 A1 E1 B1 E1 A1 A1 A1 A1 E1 E1 B1 F1 F1 A1 G1 B1 C1 F1 F1 A1 A1 F1
      B1 A1 G1 C1 B1 B1 B1 A1 A1 A1 A1 F1 A1 B1 E1 A1 H1 E1 E1 C1 E1 F1 A1 E1 B1 F1 A1 E1 A1 E1 A1 A1 B1 B1 H1 B1 C1 B1 D1 D1
      F1 A1 B1 E1 E1 A1 F1 A1 B1 E1 E1 G1 E1 C1 A1 C1 A1 E1 A1 A1 D1 A1 A1 B1 A1 D1 E1 H1 B1 H1 D1 C1 E1 F1 B1 E1 E1 A1 H1 A1
      D1 E1 F1 C1 C1 A1 B1 A1 B1 E1 F1 A1 B1 E1 G1 E1 A1 C1 A1 B1 B1 G1 B1 A1 F1 C1 B1 G1 A1 F1 A1 E1 A1 E1 D1 A1 A1 B1 E1 C1
      C1 A1 E1 E1 C1 A1 D1 C1 F1 D1 D1 E1 E1 E1 E1 C1 E1 A1 B1 A1 F1 A1 C1 B1 D1 A1 C1 A1 G1 A1 B1 B1 C1 C1 B1 B1 A1 A1 H1 B1
      F1 C1 C1 A1 A1 C1 D1 B1 D1 E1 E1 B1 B1 E1 D1 F1 B1 A1 D1 A1 B1 A1 H1 C1 E1 A1 G1 E1 A1 A1 B1 B1 E1 F1 B1 A1 D1 A1 F1 A1
      A1 D1 E1 D1 A1 A1 B1 F1 G1 C1 F1 E1 B1 B1 E1 E1 B1 D1 E1 E1 B1 B1 B1 F1 F1 E1 B1 B1 F1 B1 A1 A1 E1 B1 F1 C1 B1 F1 B1 E1
      A1 F1 A1 A1 B1 B1 B1 F1 E1 A1 F1 F1 A1 D1 B1 F1 D1 A1 E1 B1 B1 E1 E1 C1 E1 F1 C1 E1 A1 H1 A1 E1 E1 B1 E1 A1 F1 F1 B1 B1
  - type: tiles
    name: Trees
    tileset: country
    tiles: |
      .. .. .. .. .. .. A2 B2 A2 B2 .. .. .. .. A2 B2 E2 .. A2 B2 A2 B2 A2 B2 .. .. .. .. .. .. .. C2 D2 .. .. .. .. .. .. ..
      .. .. .. .. .. .. A3 B3 A3 B3 .. .. .. .. A3 B3 .. .. A3 B3 A3 B3 A3 B3 .. .. .. E2 .. .. .. C3 D3 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A2 B2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. C2 D2 .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 B3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. C3 D3 .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A2 B2
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 B3
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      C2 D2 C2 D2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A2 B2
      C3 D3 C3 D3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 B3
      .. .. C2 D2 C2 D2 .. C2 D2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E2 .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      A2 B2 C3 D3 C3 D3 .. C3 D3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      A3 B3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. A2 B2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. E2 .. .. A3 B3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E2 .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A2 B2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 B3 F2 .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C2 D2 ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C2 D2 .. C2 D2 .. C2 D2 .. A2 B2 .. .. A2 B2 C3 D3 ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C3 D3 .. C3 D3 .. C3 D3 .. A3 B3 .. .. A3 B3 .. .. ..
  - type: objects
    name: Battle
    objects:
      - type: path
        id: 1
        name: north
        points:
          - [-8, 72]
          - [216, 72]
          - [216, 168]
          - [376, 168]
          - [376, 72]
          - [504, 72]
          - [504, 232]
          - [584, 232]
        width: 20
      - type: path
        id: 2
        name: south
        points: [[-8, 264], [296, 264], [296, 168]]
        joins: 1
        width: 20
      - {type: base, id: 3, x: 592, y: 232}
      - {type: slot, id: 4, x: 168, y: 120}
      - {type: slot, id: 5, x: 264, y: 120}
      - {type: slot, id: 6, x: 328, y: 120}
      - {type: slot, id: 7, x: 248, y: 216}
      - {type: slot, id: 8, x: 152, y: 216}
      - {type: slot, id: 9, x: 344, y: 216}
      - {type: slot, id: 10, x: 424, y: 120}
      - {type: slot, id: 11, x: 456, y: 184}
      - {type: slot, id: 12, x: 552, y: 136}
      - {type: slot, id: 13, x: 456, y: 256}
