# Chapter four. Who else is here depends on the earlier chapters.
format: 1
width: 13
grid: isometric
tile_width: 80
tile_height: 40
music: the long evening
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: twilight sky, parallax: 0}
  - type: tiles
    name: Earth
    tileset: earth
    tiles: |
      .. .. .. A3 D3 D3 D3 D3 C3 A3 B3 C3 ..
      .. .. D3 A3 C3 A3 C3 A3 A3 C3 B3 B3 B3
      .. D3 B3 D3 B3 B3 A3 A3 A3 D3 A3 C3 C3
      A3 A3 A3 A3 A3 A3 B3 A3 D3 C3 B3 C3 C3
      D3 B3 B3 A3 D3 B3 C3 C3 C3 C3 B3 A3 D3
      D3 D3 C3 D3 C3 A3 A3 D3 C3 A3 A3 D3 B3
      B3 C3 A3 A3 A3 D3 C3 D3 D3 D3 B3 B3 C3
      D3 B3 A3 C3 A3 A3 B3 B3 D3 B3 A3 D3 B3
      C3 B3 B3 A3 C3 A3 B3 A3 A3 D3 C3 D3 B3
      C3 B3 B3 A3 A3 D3 B3 A3 A3 B3 D3 B3 A3
      D3 B3 D3 D3 A3 A3 D3 D3 C3 A3 C3 A3 ..
      .. D3 C3 C3 D3 A3 B3 C3 D3 A3 A3 A3 ..
      .. .. B3 A6 C6 D3 B3 D3 C3 D3 C3 .. ..
  - type: tiles
    name: Moss
    tileset: terrain
    tiles: |
      .. .. .. .. D5 D3 F2 F2 E4 .. .. .. ..
      .. .. .. .. .. I3 G2 G2 H3 .. .. .. ..
      .. E5 .. .. .. .. .. .. C5 .. .. .. E5
      D5 B4 F5 .. .. .. .. .. .. .. .. .. C5
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. A4 E4 ..
      .. .. .. .. .. .. .. .. .. .. I3 F4 ..
      .. .. A4 E4 .. .. .. .. .. .. .. .. ..
      .. D5 B3 F4 .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. D5 B5 .. .. .. .. .. ..
      .. .. .. .. .. .. H4 .. .. .. .. .. ..
      .. .. .. .. .. D5 B4 A5 F5 .. .. .. ..
  - type: tiles
    name: Leaves
    tileset: terrain
    tiles: |
      .. .. .. .. .. E10 .. .. .. .. .. .. ..
      .. .. .. .. .. C10 .. .. .. .. .. D10 F10
      .. E10 .. .. .. .. .. .. .. .. .. .. ..
      .. H9 .. .. .. .. .. .. .. .. .. .. ..
      D10 J9 .. .. .. .. .. .. .. .. A9 E9 ..
      .. .. .. .. .. .. .. .. .. .. B7 A7 F10
      .. .. .. .. .. .. .. .. .. A9 B6 I7 ..
      .. .. .. .. .. .. .. .. .. B7 A6 I7 ..
      .. .. .. .. .. .. .. .. .. B7 D6 F9 ..
      .. .. .. .. .. .. .. .. .. I8 F9 .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Path
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. E20 .. .. .. .. .. ..
      .. .. .. .. .. .. H19 .. .. .. .. .. ..
      .. .. .. .. .. .. H19 .. .. .. .. .. ..
      A20 A20 A20 A20 A20 A20 C19 .. .. .. .. .. ..
      .. .. .. .. .. .. G19 A20 F20 .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Water
    tileset: terrain
    collision: solid
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. A29 E29 .. .. .. .. .. .. .. ..
      .. .. D30 F26 A27 F30 .. .. .. .. .. .. ..
      .. .. .. B27 I27 .. .. .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. G1 A4 E1 B4 G1 .. .. G1 A4 ..
      .. .. G1 F4 .. .. .. .. .. E4 .. .. B1
      .. B1 F4 .. .. .. .. .. .. .. .. A2 G1
      G1 A4 .. .. .. .. .. .. .. E4 .. .. B4
      F1 .. B2 .. E3 F4 .. F4 A3 .. .. .. A4
      H2 F4 .. B4 E4 .. .. .. .. .. .. .. ..
      H2 .. .. A4 .. .. F4 .. .. E4 .. .. A4
      .. .. .. .. .. .. .. .. B4 .. .. .. ..
      H2 .. .. A3 .. .. F4 .. F4 .. .. .. ..
      H2 .. .. .. A4 .. .. .. .. .. E4 F4 A2
      A2 .. F3 .. .. F3 .. E4 .. B4 B4 .. ..
      .. .. .. H3 .. .. .. A4 .. B3 .. B2 ..
      .. .. F3 .. .. F3 .. F2 F2 F2 .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: gate, column: 1, row: 7}
      - {type: spot, id: 2, name: door, column: 6, row: 4, facing: sw}
      - type: figure
        id: 3
        name: high house
        sprite: high house
        column: 5
        row: 1
        columns: 4
        rows: 3
      - type: figure
        id: 4
        name: pear tree
        label: Pear tree
        sprite: pear tree
        column: 11
        row: 4
        interactions:
          - {verb: Look at, dialogue: 4 garden, node: Pear}
      - {type: figure, id: 5, name: tea table, sprite: tea table, column: 11, row: 6}
      - {type: figure, id: 6, name: bench, sprite: bench, column: 3, row: 5}
      - type: figure
        id: 7
        name: Ambrose
        sprite: ambrose
        column: 10
        row: 6
        facing: sw
        interactions:
          - {dialogue: 4 garden, node: Ambrose, once: true}
          - {dialogue: 4 garden, node: AmbroseAgain}
      - type: figure
        id: 8
        name: Sorrel
        label: Dr Sorrel
        sprite: sorrel
        column: 11
        row: 8
        facing: nw
        if:
          - {type: compare, variable: sorrel_comes, op: "==", value: true}
        interactions:
          - {dialogue: 4 garden, node: SorrelAtTheHouse}
      - type: figure
        id: 9
        name: Bunce
        label: Mayor Bunce
        sprite: bunce
        column: 6
        row: 9
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: true}
          - {type: compare, variable: bunce_spared, op: "==", value: true}
        interactions:
          - {dialogue: 4 garden, node: BunceAtTheHouse}
      - type: figure
        id: 10
        name: Bettany
        sprite: bettany
        column: 4
        row: 6
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: true}
        interactions:
          - {dialogue: 4 garden, node: BettanyAtTheHouse}
      - type: figure
        id: 11
        name: Tib
        sprite: tib
        column: 7
        row: 6
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: true}
        interactions:
          - {dialogue: 4 garden, node: TibAtTheHouse}
      - {type: exit, id: 12, label: The tor, row: 7, map: tor, entrance: garden gate}
      - type: exit
        id: 13
        label: The study
        column: 6
        row: 3
        map: study
        entrance: door
        if:
          - {type: has, item: item:latchkey}
        locked: "Locked. Inside, somebody is not writing."
  - {type: image, name: Dusk, sprite: dusk, repeat: x, parallax: 0}
