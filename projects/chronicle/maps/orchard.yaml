# Chapter two. The sluice is a variable of the room, so one player opens it for all.
format: 1
width: 16
height: 15
grid: isometric
tile_width: 80
tile_height: 40
music: mill lane
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: afternoon sky, parallax: 0}
  - type: tiles
    name: Earth
    tileset: earth
    tiles: |
      .. .. .. B1 C1 A1 A1 D1 B1 C1 C1 B1 A1 D1 .. ..
      .. .. C1 D1 C1 C1 C1 B1 C1 A1 C1 A1 A1 D1 C1 ..
      .. D1 C1 A1 A1 D1 A1 B1 D1 B1 C1 C1 C1 A1 A1 C1
      D1 B1 D1 B1 D1 C1 C1 C1 A1 D1 B1 A1 B1 D1 B1 D1
      C1 D1 A1 A1 A1 D1 C1 D1 A1 C1 A1 B1 C1 A1 D1 D1
      B1 A1 B1 A1 D1 A1 C1 C1 D1 D1 B1 A1 D1 A1 A1 D1
      D1 C1 A1 D1 D1 D1 D1 A1 D1 D1 C1 A1 C1 C1 B1 A1
      C1 B1 A1 A1 B1 C1 C1 A1 D1 C1 B1 B1 D1 D1 B1 C1
      D1 B1 A1 B1 D1 D1 D1 A1 B1 A1 A1 D1 A1 C1 B1 B1
      D1 D1 A1 B1 D1 B1 D1 A1 C1 B1 C1 C1 C1 A1 C1 B1
      B1 C1 C1 C1 A1 B1 D1 A1 A1 C1 D1 C1 C1 A1 A1 B1
      B1 D1 B1 C1 C1 C1 A1 B1 B1 B1 D1 C1 C1 B1 D1 A1
      .. B1 C1 A1 C1 D1 C1 D1 C1 A1 D1 A1 B1 D1 D1 ..
      .. .. D1 C1 D1 D1 D1 D1 D1 D1 D1 A1 B1 D1 C6 ..
      .. .. .. B1 A1 A1 D1 D1 D1 A6 B6 B6 C6 D6 .. ..
  - type: tiles
    name: Moss
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. D5 A5 A5 B5 .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. H4 .. .. .. .. .. ..
      .. .. .. E5 .. .. .. .. .. H4 .. .. .. .. .. ..
      D5 A5 D3 E3 .. .. .. .. .. C5 .. .. D5 A5 A5 F5
      .. .. B2 E1 E4 .. .. .. .. .. .. .. .. .. .. ..
      .. .. B2 A1 E1 F2 F2 E4 .. .. .. .. .. .. .. ..
      .. .. I3 G2 C1 A1 A1 I2 .. .. .. .. .. .. .. ..
      .. .. .. .. I3 C1 A1 I2 .. .. .. .. .. E5 .. ..
      .. .. .. .. .. I3 C1 I2 .. .. .. .. .. G4 B5 ..
      .. .. .. .. .. .. B2 I2 .. .. .. .. .. .. C5 ..
      .. .. .. .. .. .. I3 F4 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Leaves
    tileset: terrain
    tiles: |
      .. .. .. .. D10 D9 A10 D9 F10 .. .. .. .. E10 .. ..
      .. .. D10 F10 .. C10 .. C10 .. .. .. .. D10 D7 E9 ..
      .. G10 .. .. .. .. .. .. .. .. .. .. .. I8 G8 B10
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. H9
      D10 B10 .. .. .. .. .. .. .. .. .. .. .. .. .. C10
      .. G9 F10 .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. E10 .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. A9 E7 F10 .. .. .. .. .. .. .. ..
      .. .. .. .. .. I8 F9 .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Path
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. E20 .. .. .. .. .. .. .. .. ..
      A20 A20 A20 A20 A20 A20 C19 .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. J18 A20 A20 F20 .. .. D20 A20 A20 A20
      .. .. .. .. .. .. H19 .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. C20 .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Water
    tileset: terrain
    collision: solid
    tiles: |
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 E26 E29 .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 A26 E26 E29 .. ..
      .. .. .. .. .. .. .. .. .. A29 B26 A26 A26 E26 F27 ..
      .. .. .. .. .. .. .. .. .. B27 A26 A26 A26 A26 .. ..
  - type: tiles
    name: Water under planks
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. B27 I27 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. G1 .. B1 .. A1 .. G1 .. .. G1 .. .. ..
      .. .. C1 .. E4 .. E4 E4 F4 F3 .. .. .. A1 .. ..
      .. A1 .. .. .. .. .. .. .. B4 .. .. .. .. B1 ..
      G1 B4 .. .. .. .. .. .. .. .. .. .. A2 .. .. C1
      F1 .. .. .. .. .. .. .. .. .. .. .. E4 .. .. E4
      B2 A4 .. .. .. .. .. .. .. .. .. .. F3 E4 .. A2
      .. E4 .. .. C3 E4 .. .. .. .. .. .. A4 A4 A4 E4
      .. .. F4 .. .. .. .. .. F4 .. .. .. F4 .. .. ..
      G2 .. D1 A4 F4 E4 .. .. .. .. .. .. .. .. .. ..
      G2 .. .. B4 E4 .. F4 .. .. F4 .. .. .. F4 E3 E4
      G2 D1 .. .. D1 .. .. B4 .. F3 .. H3 .. D3 .. B4
      G2 .. F4 .. .. .. .. .. .. E4 .. .. .. F3 .. A2
      .. E4 D1 .. F4 .. .. .. .. F3 .. .. .. .. F3 ..
      .. .. .. C3 E4 .. E4 .. .. .. .. H3 .. .. .. ..
      .. .. .. F2 F2 F2 E4 A2 .. .. .. .. .. .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: mill lane, column: 1, row: 7}
      - {type: spot, id: 2, name: mill door, column: 8, row: 6, facing: sw}
      - {type: spot, id: 3, name: bridge, column: 14, row: 8, facing: nw}
      - {type: spot, id: 4, name: off duty, column: 8, row: 10}
      - {type: figure, id: 5, name: mill, sprite: mill, column: 7, row: 3, columns: 3, rows: 3}
      - type: figure
        id: 6
        name: mill wheel
        sprite: mill wheel
        column: 10
        row: 4
        if:
          - {type: compare, variable: sluice_open, op: "==", value: false}
      - type: figure
        id: 7
        name: mill wheel
        sprite: mill wheel turning
        column: 10
        row: 4
        if:
          - {type: compare, variable: sluice_open, op: "==", value: true}
      - type: figure
        id: 8
        name: bridge
        sprite: bridge
        column: 9
        row: 8
        columns: 4
        solid: false
        flat: true
      - type: figure
        id: 9
        name: sluice
        label: Sluice
        sprite: sluice
        column: 9
        row: 6
        if:
          - {type: compare, variable: sluice_open, op: "==", value: false}
        interactions:
          - {verb: Try, dialogue: 2 orchard, node: Sluice}
      - type: figure
        id: 10
        name: sluice
        label: Sluice
        sprite: sluice open
        column: 9
        row: 6
        if:
          - {type: compare, variable: sluice_open, op: "==", value: true}
        interactions:
          - {verb: Look at, dialogue: 2 orchard, node: Sluice}
      - type: figure
        id: 11
        name: oak with a swing
        label: Oak
        sprite: oak with a swing
        column: 2
        row: 5
        interactions:
          - {verb: Look at, dialogue: 2 orchard, node: SwingOak}
      - type: figure
        id: 12
        name: hollow oak
        label: Oak
        sprite: hollow oak
        column: 4
        row: 2
        interactions:
          - {verb: Look at, dialogue: 2 orchard, node: HollowOak}
      - type: figure
        id: 13
        name: split oak
        label: Oak
        sprite: split oak
        column: 6
        row: 12
        interactions:
          - {verb: Look at, dialogue: 2 orchard, node: SplitOak}
      - type: figure
        id: 14
        name: bramble
        label: Bramble
        sprite: bramble
        column: 4
        row: 5
        interactions:
          - {verb: Pick, dialogue: 2 orchard, node: Bramble}
      - type: figure
        id: 15
        name: goose picket
        label: Sentries
        sprite: goose picket
        column: 10
        row: 8
        if:
          - {type: compare, variable: bridge_open, op: "==", value: false}
        interactions:
          - {verb: Look at, dialogue: 2 orchard, node: Picket}
      - type: figure
        id: 16
        name: reserves
        label: Reserves
        sprite: goose picket
        column: 14
        row: 5
        interactions:
          - {verb: Look at, dialogue: 2 orchard, node: Reserves}
      - {type: figure, id: 17, name: reserves, sprite: goose picket, column: 14, row: 11}
      - type: figure
        id: 18
        name: signpost
        label: Signpost
        sprite: signpost
        column: 14
        row: 7
        interactions:
          - {verb: Read, dialogue: 2 orchard, node: Signpost}
      - type: figure
        id: 19
        name: Commodore
        label: Goose in a hat
        sprite: goose
        column: 8
        row: 9
        facing: sw
        interactions:
          - if:
              - {type: compare, variable: bridge_open, op: "==", value: false}
            dialogue: 2 orchard
            node: Commodore
          - {dialogue: 2 orchard, node: CommodoreAgain}
      - {type: exit, id: 20, label: The square, row: 7, map: square, entrance: mill lane}
      - {type: exit, id: 21, label: The mill, column: 8, row: 5, map: mill, entrance: door}
      - type: exit
        id: 22
        label: The bee wood
        column: 15
        row: 8
        map: wood
        entrance: bridge
        if:
          - {type: compare, variable: bridge_open, op: "==", value: true}
        locked: The geese have not stood down.
