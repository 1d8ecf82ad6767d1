format: 1
height: 11
camera: {top: 24}
layers:
  - type: tiles
    name: Tiles
    tileset: stone
    tiles: |
      A3 A2 A2 A2 A2 A2 G2 A2 A2 A2 A2 A2 A2 B3 A3 A2 A2 A2 B3 H3
      C3 B2 D2 B2 C2 B2 H2 B2 B2 D2 B2 C2 B2 D3 C3 B2 D2 B2 D3 H3
      C3 E1 E1 E1 E1 E1 E1 E1 E1 E1 E1 E1 E1 D3 C3 E1 E1 E1 D3 H3
      D4 A1 A1 B1 A1 A1 A1 A1 C1 A1 A1 A1 A1 C4 D4 A1 A1 A1 C4 B3
      B2 A1 A1 A1 A1 A1 A1 F1 A1 A1 A1 A1 A1 C2 B2 A1 B1 A1 B2 D3
      E1 A1 A1 A1 A1 C1 A1 A1 A1 A1 A1 A1 A1 E1 E1 A1 A1 A1 E1 D3
      A1 A1 A1 A1 A1 A1 A1 A1 B1 A1 A1 A1 A1 A1 A1 C1 A1 A1 A1 D3
      A4 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 D1 A1 A1 A1 A1 A1 B1 D3
      C3 A1 D1 A1 A1 A1 A1 A1 C1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 D3
      C3 A1 A1 A1 A1 B1 A1 A1 A1 A1 A1 A1 A1 F1 A1 A1 A1 D1 A1 D3
      F3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 G3
  - type: objects
    name: Floor
    objects:
      - {type: actor, id: 1, actor: plate, x: 168, y: 72, links: [3, 4, 5]}
  - type: objects
    sorted: true
    objects:
      - {type: actor, id: 2, actor: block, x: 120, y: 104}
      - {type: actor, id: 3, actor: gate, x: 248, y: 72}
      - {type: actor, id: 4, actor: gate, x: 264, y: 72}
      - {type: actor, id: 5, actor: gate, x: 280, y: 72}
      - type: actor
        id: 6
        actor: chest
        x: 264
        y: 40
        overrides:
          variables:
            - {variable: treasure, start: key}
      - {type: actor, id: 7, actor: chest, x: 40, y: 40}
      - type: actor
        id: 8
        actor: chest
        x: 280
        y: 152
        overrides:
          variables:
            - {variable: gold, start: 12}
      - {type: actor, id: 9, actor: slime, x: 184, y: 136}
      - {type: actor, id: 10, actor: slime, x: 248, y: 120}
      - {type: actor, id: 11, actor: slime, x: 104, y: 56}
      - {type: actor, id: 12, actor: pillar, x: 72, y: 136}
      - {type: actor, id: 13, actor: pillar, x: 72, y: 56}
