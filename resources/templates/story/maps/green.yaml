# Figures stand on the Story layer. The exit is locked until the player has the key.
format: 1
width: 10
height: 10
grid: isometric
tile_width: 80
tile_height: 40
music: theme
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: afternoon sky, parallax: 0}
  - type: tiles
    name: Earth
    tileset: earth
    tiles: |
      .. .. A1 A1 C1 C1 A1 D1 .. ..
      .. D1 C1 A1 A1 B1 A1 D1 B1 ..
      C1 D1 D1 D1 B1 C1 D1 A1 D1 C1
      C1 B1 D1 C1 B1 A1 D1 A1 A1 C1
      D1 A1 B1 A1 B1 D1 A1 D1 C1 A1
      D1 A1 D1 A1 A1 B1 D1 B1 B1 D1
      A1 B1 B1 C1 B1 A1 B1 D1 A1 C1
      C1 D1 D1 C1 D1 A1 B1 A1 D1 C1
      .. C2 D1 D1 D1 D1 B1 A1 D1 ..
      .. .. B2 B2 B1 D1 B1 B1 .. ..
  - type: tiles
    name: Moss
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      G5 .. .. .. .. .. G5 .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      E5 .. .. .. .. .. .. .. .. ..
      A3 F3 F5 .. .. .. .. .. .. G5
      I3 F4 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Leaves
    tileset: terrain
    tiles: |
      .. .. I9 F10 .. .. G10 .. .. ..
      .. D10 J9 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Path
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. E15 .. .. .. .. ..
      .. .. .. .. H14 .. .. .. .. ..
      .. .. .. .. J13 A15 A15 A15 A15 A15
      .. .. .. .. C15 .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Water
    tileset: terrain
    collision: solid
    tiles: |
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      .. .. E20 .. .. .. .. .. .. ..
      .. F17 H16 E19 .. .. .. .. .. ..
      .. .. A16 I17 .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. A1 B3 E1 .. D1 .. .. ..
      .. B1 .. .. .. .. H2 .. F1 ..
      E1 .. .. .. .. .. .. .. A3 ..
      F1 B3 .. .. .. .. A3 .. B3 H1
      H1 .. .. A2 .. A3 .. .. .. H1
      D2 B3 .. .. .. .. .. .. .. ..
      H1 .. A3 H2 .. .. .. A3 .. H1
      .. E2 .. E2 .. A3 B2 .. .. H1
      .. .. F2 .. E2 .. A3 .. F1 ..
      .. .. .. .. .. G1 G1 .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: start, column: 5, row: 6}
      - {type: spot, id: 2, name: gate, column: 8, row: 5, facing: nw}
      - {type: spot, id: 3, name: aside, column: 6, row: 2, facing: sw}
      - type: figure
        id: 4
        name: cottage
        sprite: cottage
        column: 2
        row: 1
        columns: 3
        rows: 2
      - type: figure
        id: 5
        name: Mab
        sprite: mab
        column: 2
        row: 4
        interactions:
          - {dialogue: green, node: Mab, once: true}
          - {dialogue: green, node: MabAgain}
      - type: figure
        id: 6
        name: Wim
        sprite: wim
        column: 7
        row: 3
        facing: sw
        interactions:
          - if:
              - {type: compare, variable: told, op: "==", value: false}
            dialogue: green
            node: Wim
      - type: figure
        id: 7
        name: chest
        label: Chest
        sprite: chest
        column: 7
        row: 2
        interactions:
          - verb: Open
            if:
              - {type: compare, variable: told, op: "==", value: true}
            dialogue: green
            node: Chest
            once: true
      - {type: figure, id: 8, name: gate, sprite: gate z, column: 9, row: 5}
      - type: exit
        id: 9
        label: The orchard
        column: 9
        row: 5
        map: orchard
        entrance: gate
        if:
          - {type: has, item: item:key}
        locked: Locked. Mab will know about the key.
