# Chapter one. Tib keeps the gate until he is told the date.
format: 1
width: 14
height: 15
grid: isometric
tile_width: 80
tile_height: 40
music: the ferry
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: afternoon sky, parallax: 0}
  - type: tiles
    name: Earth
    tileset: earth
    tiles: |
      .. .. .. A1 D1 A1 D1 C1 C1 D1 D1 D1 .. ..
      .. .. B1 A1 C1 B1 D1 C1 D1 C1 B1 D1 C1 ..
      .. B1 A1 C1 B1 B1 C1 A1 A1 C1 B1 D1 C1 A1
      D1 A1 C1 D1 B1 D1 B1 C1 D1 C1 A1 A1 B1 A1
      B1 D1 B1 A1 B1 B1 B1 D1 A1 D1 D1 C1 B1 D1
      B1 A1 D1 B1 C1 D1 B1 D1 D1 A1 A1 D1 B1 A1
      B1 D1 C1 D1 C1 B1 D1 D1 C1 D1 C1 D1 D1 C1
      B1 D1 D1 C1 A1 C1 C1 D1 D1 A1 D1 A1 B1 C1
      C1 A1 D1 C1 C1 A1 C1 A1 C1 D1 C1 B1 A1 D1
      B1 D1 A1 D1 A1 C1 B1 C1 A1 C1 D1 C1 A1 A1
      C1 D1 B1 D1 B1 C1 C1 A1 A1 C1 B1 B1 B1 C1
      D1 A1 A1 C1 D1 C1 C1 C1 D1 D1 C1 C1 C1 B6
      B6 A1 A1 B1 A1 D1 B1 B1 D1 D1 B1 A1 B1 D6
      .. B6 C1 D1 C1 A1 B1 A1 D1 C1 D1 A1 C6 ..
      .. .. D6 D6 A6 C6 B6 A6 C6 A6 B6 D6 .. ..
  - type: tiles
    name: Moss
    tileset: terrain
    tiles: |
      .. .. .. A4 F2 F2 F2 E4 .. .. A4 E4 .. ..
      .. .. D5 B3 G2 C1 A1 I2 .. .. I3 G3 F5 ..
      .. .. .. .. .. B2 A1 E1 E4 .. .. .. .. ..
      .. .. .. .. .. I3 C1 A1 I2 .. .. .. .. ..
      .. .. .. .. .. .. I3 C1 E1 E4 .. .. .. ..
      .. .. .. .. .. .. .. B2 A1 I2 .. .. .. ..
      .. .. .. .. .. .. .. B2 A1 I2 .. .. .. ..
      .. .. .. .. .. .. .. I3 C1 I2 .. .. .. ..
      .. .. A4 E4 .. .. .. .. B2 E1 E4 .. .. ..
      .. .. B2 E1 E4 .. .. .. B2 A1 I2 .. .. ..
      .. .. I3 G2 F4 .. .. .. I3 G2 F4 .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Leaves
    tileset: terrain
    tiles: |
      .. .. .. .. A9 F8 F10 .. .. D10 B10 .. .. ..
      .. .. I9 A10 B8 F9 .. .. .. .. G9 A10 B10 ..
      .. .. H9 .. .. .. .. .. .. .. .. .. C10 ..
      A9 F7 E8 .. .. .. .. .. .. .. .. .. .. ..
      B7 D6 F9 .. .. .. .. .. .. .. .. .. E10 ..
      I8 F9 .. .. .. .. .. .. .. .. .. A9 E8 ..
      .. .. .. .. .. .. .. .. .. .. .. I8 F9 ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Path
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. H19 .. .. .. .. .. ..
      .. .. .. .. .. .. .. H19 .. .. .. .. .. ..
      .. .. .. .. .. .. .. H19 .. .. .. .. .. ..
      .. .. .. .. .. .. A19 H16 E19 .. .. .. .. ..
      .. .. .. .. .. .. J17 G17 F19 .. .. .. .. ..
      .. .. .. .. .. .. H19 .. .. .. .. .. .. ..
      .. .. .. .. .. .. H19 .. .. .. .. .. .. ..
      .. D20 A20 A20 A20 A20 C19 .. .. .. .. .. .. ..
      .. .. .. .. .. .. H19 .. .. .. .. .. .. ..
      .. .. .. .. .. .. H19 .. .. .. .. .. .. ..
      .. .. .. .. .. I19 J19 .. .. .. .. .. .. ..
      .. .. .. .. .. C20 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Water
    tileset: terrain
    collision: solid
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      E29 .. .. .. .. .. .. .. .. .. .. .. .. ..
      E26 F27 F27 E29 .. .. A29 F27 F27 F27 F27 F27 F27 F27
      A26 A26 A26 E26 F27 .. B26 A26 A26 A26 A26 A26 A26 A26
      .. A26 A26 A26 A26 .. A26 A26 A26 A26 A26 A26 A26 ..
      .. .. A26 A26 A26 A26 A26 A26 A26 A26 A26 A26 .. ..
  - type: tiles
    name: Water under planks
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. F27 .. .. .. .. .. .. .. ..
      .. .. .. .. .. A26 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. G1 .. A1 .. .. .. C1 .. G1 .. ..
      .. .. B1 .. F1 .. A4 .. .. E4 F1 .. A1 ..
      .. G1 .. .. .. .. .. .. .. .. .. .. .. ..
      B1 C1 A4 A4 .. A3 .. .. F4 A3 .. .. C3 B2
      A1 .. .. .. E4 .. .. .. .. .. .. .. .. B4
      F1 .. .. C3 .. .. .. E4 .. .. .. E4 C1 F4
      A2 B4 .. F4 .. .. .. .. .. .. .. E4 A4 ..
      G2 .. .. .. .. F4 .. E4 E4 B3 A4 E4 .. ..
      G2 E3 .. .. .. .. .. E4 .. E4 F4 D3 A4 A2
      F3 F4 .. A4 .. F4 .. .. .. F2 F2 F2 F2 F4
      .. F3 .. .. E4 .. .. .. F4 .. F3 .. .. F3
      .. .. .. .. F3 .. .. .. .. .. .. .. .. ..
      .. H3 .. .. .. .. .. .. .. .. .. H3 .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. H3 .. .. .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: jetty, column: 5, row: 10}
      - {type: spot, id: 2, name: town gate, column: 7, row: 4, facing: sw}
      - {type: spot, id: 3, name: by the wall, column: 10, row: 4, facing: sw}
      - {type: figure, id: 4, name: town wall, sprite: town wall, column: 3, row: 2, columns: 3}
      - {type: figure, id: 5, name: gate tower, sprite: gate tower, column: 6, row: 2}
      - type: figure
        id: 6
        name: town gate
        sprite: town gate
        column: 7
        row: 2
        if:
          - {type: compare, variable: admitted, op: "==", value: false}
      - type: figure
        id: 7
        name: town gate open
        sprite: town gate open
        column: 7
        row: 2
        if:
          - {type: compare, variable: admitted, op: "==", value: true}
      - {type: figure, id: 8, name: gate tower, sprite: gate tower, column: 8, row: 2}
      - {type: figure, id: 9, name: town wall, sprite: town wall, column: 9, row: 2, columns: 3}
      - {type: figure, id: 10, name: gate tower, sprite: gate tower, column: 2, row: 2}
      - {type: figure, id: 11, name: gate tower, sprite: gate tower, column: 12, row: 2}
      - type: figure
        id: 12
        name: ferry hut
        sprite: ferry hut
        column: 1
        row: 4
        columns: 2
        rows: 2
      - type: figure
        id: 13
        name: jetty
        sprite: jetty
        column: 5
        row: 11
        rows: 3
        solid: false
        flat: true
      - type: figure
        id: 14
        name: ferry
        label: The ferry
        sprite: ferry
        column: 4
        row: 12
        rows: 2
        interactions:
          - {verb: Look at, dialogue: 1 landing, node: Ferry}
      - {type: figure, id: 15, name: bench, sprite: bench, column: 2, row: 8}
      - type: figure
        id: 16
        name: tally post
        label: Notched post
        sprite: tally post
        column: 7
        row: 10
        interactions:
          - {verb: Count, dialogue: 1 landing, node: Post}
      - type: figure
        id: 17
        name: Osk
        sprite: osk
        column: 3
        row: 10
        interactions:
          - {dialogue: 1 landing, node: Osk, once: true}
          - {dialogue: 1 landing, node: OskAsked}
      - type: figure
        id: 18
        name: Tib
        sprite: tib
        column: 7
        row: 3
        facing: sw
        interactions:
          - if:
              - {type: compare, variable: admitted, op: "==", value: false}
            dialogue: 1 landing
            node: Tib
          - {dialogue: 1 landing, node: TibWaits}
      - type: exit
        id: 19
        label: Long Tarry
        column: 7
        row: 2
        map: square
        entrance: town gate
        if:
          - {type: compare, variable: admitted, op: "==", value: true}
        locked: "The gate is shut, and has a boy in front of it."
