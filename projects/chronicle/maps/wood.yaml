# Chapter three. The hives give up the page to three knocks and the truth.
format: 1
width: 14
height: 14
grid: isometric
tile_width: 80
tile_height: 40
music: telling the bees
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: sunset sky, parallax: 0}
  - type: tiles
    name: Earth
    tileset: earth
    tiles: |
      .. .. .. B3 B3 C3 D3 A3 C3 C3 D3 A3 C3 ..
      .. .. C3 C3 C3 C3 B3 A3 B3 C3 A3 A3 B3 B3
      .. D3 C3 B3 A3 A3 A3 D3 C3 B3 A3 B3 C3 B3
      B3 D3 B3 B3 C3 B3 B3 B3 A3 B3 A3 B3 A3 D3
      A3 C3 C3 A3 B3 B3 A3 A3 A3 C3 B3 D3 C3 B3
      D3 C3 A3 C3 C3 C3 D3 D3 A3 A3 B3 B3 B3 B3
      D3 D3 A3 C3 D3 C3 C3 B3 C3 A3 A3 A3 D3 B3
      D3 C3 C3 B3 B3 C3 B3 A3 B3 C3 A3 B3 C3 D3
      A3 C3 C3 B3 B3 B3 D3 C3 D3 A3 C3 A3 B3 A3
      D3 C3 A3 B3 D3 B3 D3 C3 C3 A3 A3 B3 D3 B3
      D3 C3 B3 B3 C3 C3 A3 C3 A3 A3 C3 B3 A3 B3
      .. C3 B3 B3 A3 A3 D3 A3 D3 B3 A3 D3 B3 B3
      .. .. D6 A3 D3 D3 D3 B3 C3 C3 A3 A3 C3 ..
      .. .. .. C3 D3 C3 C3 D3 C3 B3 A3 A3 .. ..
  - type: tiles
    name: Moss
    tileset: terrain
    tiles: |
      .. .. .. .. .. A4 F2 F3 A5 A5 D3 F2 E4 ..
      .. .. .. .. .. B2 D1 F4 .. .. I3 G2 F4 ..
      .. A4 F2 F2 F2 B1 I2 .. .. .. .. .. .. ..
      D5 F1 A1 A1 A1 D1 F4 .. .. .. .. .. .. ..
      .. B2 A1 A1 D1 F4 .. .. .. .. .. .. .. ..
      .. B2 A1 A1 I2 .. .. .. .. .. .. .. .. ..
      .. B2 A1 A1 I2 .. .. .. .. .. .. .. .. ..
      .. B2 D1 G2 J1 E4 .. .. .. .. .. .. .. ..
      A4 G1 F4 .. B2 E1 F2 F2 F2 E4 .. .. .. ..
      J2 F4 .. .. I3 C1 A1 D1 G2 F4 .. .. .. ..
      C5 .. .. .. .. B2 D1 F4 .. .. .. .. A4 E4
      .. .. .. .. .. B2 I2 .. .. .. .. A4 G1 F4
      .. .. .. .. .. B2 I2 .. .. .. A4 G1 F4 ..
      .. .. .. .. .. I3 G3 F5 .. .. I3 F4 .. ..
  - type: tiles
    name: Leaves
    tileset: terrain
    tiles: |
      .. .. .. .. A9 E9 .. .. .. .. .. .. .. ..
      .. .. D10 D8 G6 G8 F10 .. .. .. .. .. .. G10
      .. E10 .. J7 F9 .. .. .. .. .. .. .. .. ..
      .. G9 A10 J9 .. .. .. .. .. .. .. .. .. ..
      E10 .. .. .. .. .. .. .. .. .. .. .. .. ..
      G9 B10 .. .. .. .. .. .. .. .. .. .. .. ..
      .. C10 .. .. .. D10 F10 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. D10 F10 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Path
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. H19 .. .. ..
      .. .. .. .. .. .. .. .. .. .. H19 .. .. ..
      .. .. .. .. .. .. .. .. .. .. H19 .. .. ..
      .. .. .. .. .. .. .. .. .. .. H19 .. .. ..
      .. .. .. .. .. .. .. .. .. I19 J19 .. .. ..
      .. .. .. .. .. .. .. .. .. H19 .. .. .. ..
      .. .. .. .. .. .. .. I19 A20 J19 .. .. .. ..
      A20 A20 A20 A20 A20 A20 A20 C19 .. .. .. .. .. ..
      .. .. .. .. .. .. .. H19 .. .. .. .. .. ..
      .. .. .. .. .. .. .. H19 .. .. .. .. .. ..
      .. .. .. .. .. .. .. C20 .. .. .. .. .. ..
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
      .. .. A29 E29 .. .. .. .. .. .. .. .. .. ..
      .. .. B27 E26 E29 .. .. .. .. .. .. .. .. ..
      .. .. G26 G27 F29 .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. G1 .. B1 F4 G1 A4 G1 .. G1 E4 ..
      .. .. E1 .. A1 .. F1 .. B2 C2 .. C2 G1 B1
      .. B1 E4 G3 .. .. .. .. .. E4 .. E4 A2 C2
      G1 .. .. G3 .. .. .. .. .. .. F4 .. A2 B2
      C1 E4 .. E4 .. .. G3 F4 B4 .. .. .. .. G3
      F1 .. .. .. A4 .. E4 .. A4 .. .. .. .. ..
      B2 .. .. F4 .. .. E4 .. .. .. .. .. .. ..
      .. .. .. .. .. F4 .. .. .. A4 .. .. .. ..
      G2 .. .. .. .. .. B4 .. .. .. .. A4 .. B4
      G2 G3 .. .. .. .. B4 .. .. .. .. .. .. ..
      A2 .. .. .. F3 .. .. .. A4 .. .. B4 .. A2
      .. F3 .. H3 .. F3 .. .. .. .. .. .. E3 ..
      .. .. .. .. .. F4 .. G3 F4 .. B4 E4 B2 ..
      .. .. .. F3 .. A2 .. .. C2 .. A2 E4 .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: bridge, column: 1, row: 7}
      - {type: spot, id: 2, name: tor path, column: 10, row: 2, facing: sw}
      - type: figure
        id: 3
        name: caravan
        label: Caravan
        sprite: caravan
        column: 4
        row: 3
        columns: 3
        rows: 2
        interactions:
          - {verb: Look at, dialogue: 3 wood, node: Caravan}
      - {type: figure, id: 4, name: campfire, sprite: campfire, column: 5, row: 6}
      - {type: figure, id: 5, name: tea table, sprite: tea table, column: 3, row: 5}
      - type: figure
        id: 6
        name: red hive
        label: Red hive
        sprite: red hive
        column: 11
        row: 6
        interactions:
          - verb: Knock on
            if:
              - {type: compare, variable: bees_told, op: "==", value: false}
            dialogue: 3 wood
            node: RedHive
          - {verb: Listen to, dialogue: 3 wood, node: Hives}
      - type: figure
        id: 7
        name: yellow hive
        label: Yellow hive
        sprite: yellow hive
        column: 12
        row: 8
        interactions:
          - verb: Knock on
            if:
              - {type: compare, variable: bees_told, op: "==", value: false}
            dialogue: 3 wood
            node: YellowHive
          - {verb: Listen to, dialogue: 3 wood, node: Hives}
      - type: figure
        id: 8
        name: blue hive
        label: Blue hive
        sprite: blue hive
        column: 10
        row: 9
        interactions:
          - verb: Knock on
            if:
              - {type: compare, variable: bees_told, op: "==", value: false}
            dialogue: 3 wood
            node: BlueHive
          - {verb: Listen to, dialogue: 3 wood, node: Hives}
      - type: figure
        id: 9
        name: mist
        sprite: mist
        column: 10
        row: 1
        if:
          - type: none
            of:
              - type: all
                of:
                  - {type: has, item: item:lantern}
                  - {type: compare, variable: bees_told, op: "==", value: true}
      - type: figure
        id: 10
        name: Sorrel
        label: Dr Sorrel
        sprite: sorrel
        column: 7
        row: 5
        facing: sw
        interactions:
          - {dialogue: 3 wood, node: Sorrel, once: true}
          - {dialogue: 3 wood, node: SorrelAsked}
      - {type: exit, id: 11, label: The orchard, row: 7, map: orchard, entrance: bridge}
      - type: exit
        id: 12
        label: The tor
        column: 10
        row: 1
        map: tor
        entrance: wood
        if:
          - {type: has, item: item:lantern}
          - {type: compare, variable: bees_told, op: "==", value: true}
        locked: "Not into that mist without a light, nor without the page."
