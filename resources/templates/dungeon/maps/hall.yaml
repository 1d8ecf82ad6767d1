format: 1
height: 11
camera: {top: 24}
layers:
  - type: tiles
    name: Tiles
    tileset: stone
    tiles: |
      A3 A2 A2 A2 A2 A2 A2 G2 A2 A2 A2 A2 G2 A2 A2 A2 A2 A2 A2 B3
      C3 B2 C2 B2 D2 B2 B2 H2 B2 B2 B2 B2 H2 B2 B2 D2 B2 C2 B2 D3
      C3 E1 E1 E1 E1 E1 E1 E1 E1 G1 H1 E1 E1 E1 E1 E1 E1 E1 E1 D3
      C3 A1 B1 A1 A1 A1 A1 A1 A1 G1 H1 A1 A1 A1 C1 A1 A1 A1 A1 C4
      C3 A1 A1 A1 A1 C1 A1 A1 A1 G1 H1 A1 B1 A1 A1 A1 A1 A1 A1 B2
      C3 D1 A1 A1 A1 B1 A1 A1 A1 G1 H1 A1 A1 A1 A1 A1 A1 A1 A1 E1
      C3 A1 A1 A1 A1 A1 A1 A1 A1 G1 H1 C1 A1 A1 A1 B1 A1 A1 A1 A1
      C3 A1 C1 A1 A1 A1 A1 B1 A1 G1 H1 A1 A1 A1 A1 A1 A1 A1 A1 B4
      C3 A1 A1 A1 A1 A1 A1 A1 D1 G1 H1 A1 A1 C1 A1 A1 A1 A1 F1 D3
      C3 A1 A1 B1 A1 A1 A1 A1 A1 G1 H1 A1 A1 A1 A1 A1 A1 D1 A1 D3
      F3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 E3 G3
  - type: objects
    sorted: true
    objects:
      - {type: actor, id: 1, actor: hero, x: 160, y: 88, facing: down}
      - {type: actor, id: 2, actor: door, x: 160, y: 26}
      - type: actor
        id: 3
        actor: chest
        x: 56
        y: 56
        overrides:
          variables:
            - {variable: treasure, start: sword}
      - {type: actor, id: 4, actor: merchant, x: 248, y: 40}
      - {type: actor, id: 5, actor: shrine, x: 216, y: 40}
      - {type: actor, id: 6, actor: pillar, x: 104, y: 88}
      - {type: actor, id: 7, actor: pillar, x: 104, y: 136}
      - {type: actor, id: 8, actor: pillar, x: 216, y: 88}
      - {type: actor, id: 9, actor: pillar, x: 216, y: 136}
rules:
  - when: {type: start}
    do:
      - type: call
        group: say
        arguments:
          - parameter: words
            value:
              type: text
              text: "The Slime King has stolen the crown!\n{key:action} opens, {key:attack} attacks, {key:bag} is your bag."
    once: true
    name: Explain the keys
