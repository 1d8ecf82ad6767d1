format: 1
height: 11
remembers: false
camera: {top: 24}
layers:
  - type: tiles
    name: Tiles
    tileset: stone
    tiles: |
      A3 A2 A2 G2 A2 A2 A2 A2 G2 A2 A2 G2 A2 A2 A2 A2 G2 A2 A2 B3
      C3 B2 C2 H2 B2 D2 B2 B2 H2 B2 B2 H2 B2 B2 D2 B2 H2 B2 C2 D3
      C3 E1 E1 E1 E1 E1 E1 E1 E1 G1 H1 E1 E1 E1 E1 E1 E1 E1 E1 D3
      C3 A1 F1 A1 A1 B1 A1 A1 A1 G1 H1 A1 A1 A1 C1 A1 A1 D1 A1 D3
      C3 A1 A1 A1 A1 C1 A1 A1 A1 G1 H1 A1 B1 A1 A1 A1 A1 A1 A1 D3
      C3 D1 A1 A1 A1 A1 A1 A1 A1 G1 H1 A1 A1 A1 A1 A1 F1 A1 A1 D3
      C3 A1 A1 A1 A1 A1 A1 F1 A1 G1 H1 C1 A1 A1 A1 B1 A1 A1 A1 D3
      C3 A1 C1 A1 A1 A1 A1 B1 A1 G1 H1 A1 A1 A1 A1 A1 A1 A1 A1 D3
      C3 A1 A1 A1 A1 A1 A1 A1 D1 G1 H1 A1 A1 C1 A1 A1 A1 A1 F1 D3
      C3 A1 A1 B1 F1 A1 A1 A1 A1 G1 H1 A1 A1 A1 A1 A1 A1 D1 A1 D3
      F3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 G3
  - type: objects
    sorted: true
    objects:
      - {type: entrance, id: 1, name: stairs, x: 160, y: 148}
      - {type: actor, id: 2, actor: slime king, x: 160, y: 56}
      - {type: actor, id: 3, actor: pillar, x: 56, y: 72}
      - {type: actor, id: 4, actor: pillar, x: 56, y: 136}
      - {type: actor, id: 5, actor: pillar, x: 264, y: 72}
      - {type: actor, id: 6, actor: pillar, x: 264, y: 136}
