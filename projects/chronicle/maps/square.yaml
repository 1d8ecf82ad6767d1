# Chapter one. The Mayor has the key of the mill lane.
format: 1
width: 15
height: 15
grid: isometric
tile_width: 80
tile_height: 40
music: harvest supper
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: afternoon sky, parallax: 0}
  - type: tiles
    name: Earth
    tileset: earth
    tiles: |
      .. .. .. C1 A1 D1 A1 A1 C1 C1 B1 C1 B1 .. ..
      .. .. A1 D1 C1 C1 B1 C1 C1 C1 A1 A1 D1 A1 C1
      .. B1 B1 C1 C1 D1 C1 C1 B1 B1 A1 A1 A1 B1 B1
      B1 A1 B1 C1 D1 D1 B1 A1 A1 D1 A1 B1 C1 A1 B1
      A1 D1 A1 B1 A1 C1 C1 A1 B1 C1 A1 B1 A1 A1 C1
      A1 B1 A1 A1 C1 C1 D1 C1 D1 B1 C1 D1 A1 C1 B1
      D1 A1 B1 D1 B1 A1 A1 B1 D1 B1 B1 C1 A1 A1 D1
      D1 C1 A1 C1 A1 B1 C1 D1 A1 D1 D1 A1 A1 A1 C1
      C1 B1 A1 C1 A1 B1 C1 C1 D1 A1 A1 A1 C1 A1 B1
      C1 D1 B1 A1 B1 A1 A1 A1 C1 A1 A1 B1 B1 A1 B1
      C1 C1 A1 B1 C1 C1 B1 D1 B1 C1 B1 D1 D1 D1 D1
      C1 D1 B1 C1 C1 C1 D1 B1 D1 D1 B1 B1 B1 B1 D1
      .. A1 C1 B1 D1 D1 C1 C1 A1 B1 C1 A1 A1 B1 ..
      .. .. A1 D1 B1 A1 B1 B1 C1 A1 C1 B1 D1 .. ..
      .. .. .. B1 B1 A1 A1 C1 C1 D1 D1 D1 .. .. ..
  - type: tiles
    name: Moss
    tileset: terrain
    tiles: |
      .. .. .. .. .. A4 F2 F2 F2 E4 .. .. .. .. ..
      .. .. .. .. .. I3 G2 G2 G2 H3 .. .. .. .. ..
      .. E5 .. .. .. .. .. .. .. H4 .. .. .. .. E5
      A4 H1 E4 .. .. .. .. .. .. C5 .. .. .. .. H4
      I3 G2 F4 .. .. .. .. .. .. .. .. .. .. .. C5
      .. .. .. .. .. .. .. .. .. .. .. .. E5 .. ..
      .. .. .. .. .. .. .. .. .. .. .. D5 C3 F5 ..
      .. .. .. E5 .. .. .. .. .. .. .. .. C5 .. ..
      .. .. A4 E3 .. .. .. .. .. .. .. .. .. .. ..
      .. .. B2 A2 F5 .. .. .. .. .. .. .. .. .. ..
      .. .. I3 F4 .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. A4 F2 E4 .. .. .. .. .. .. ..
      .. .. .. .. .. B2 A1 I2 .. .. .. .. G5 .. ..
      .. .. .. .. .. B2 A1 E1 E4 .. .. .. .. .. ..
      .. .. .. .. .. I3 G2 G2 G3 F5 .. .. .. .. ..
  - type: tiles
    name: Leaves
    tileset: terrain
    tiles: |
      .. .. .. .. D10 B10 .. D10 D9 F10 .. .. G10 .. ..
      .. .. I9 F10 .. C10 .. .. C10 .. .. .. .. .. E10
      .. I9 J9 .. .. .. .. .. .. .. .. .. .. .. C10
      .. C10 .. .. .. .. .. .. .. .. .. .. .. .. ..
      E10 .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      C10 .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      G10 .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Path
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. D20
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. E20 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. H19 .. .. .. .. .. .. .. ..
  - type: tiles
    name: Cobbles
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. A24 F22 F22 F22 E24 .. .. ..
      .. .. .. .. .. .. A24 B21 A21 A21 A21 E21 E24 .. ..
      .. .. .. .. A24 F22 B21 A21 A21 A21 A21 A21 I22 .. ..
      .. .. .. .. B22 A21 A21 A21 A21 A21 A21 A21 E21 E24 ..
      .. .. .. .. B22 A21 A21 A21 A21 A21 A21 A21 D21 F24 ..
      .. .. .. .. B22 A21 A21 A21 A21 A21 A21 A21 I22 .. ..
      .. .. .. .. B22 A21 A21 A21 A21 A21 D21 G22 F24 .. ..
      .. .. .. .. I23 C21 A21 D21 G22 G22 F24 .. .. .. ..
      .. .. .. .. .. I23 G22 F24 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. G1 .. A1 .. A4 B1 .. G1 F4 F1 .. ..
      .. .. C1 E4 A4 .. .. .. .. .. .. .. .. F4 A1
      .. B1 .. .. .. .. A4 .. .. .. .. .. .. .. ..
      G1 .. .. .. .. .. .. .. .. .. .. .. .. .. A4
      F1 .. .. .. .. .. C3 .. .. .. .. F4 .. .. ..
      A1 E4 F4 .. .. A3 .. .. .. .. .. .. .. B3 ..
      A2 .. .. .. .. .. .. .. .. .. .. .. .. A3 ..
      B2 .. .. .. .. .. .. .. .. .. F4 .. .. .. ..
      C1 .. .. C3 .. .. .. .. .. .. .. .. .. .. G2
      A2 F4 .. .. .. .. .. .. F4 .. .. .. .. B3 G2
      E3 F4 .. .. .. .. .. .. .. .. .. .. .. .. G2
      E4 E4 F4 A3 .. .. .. .. .. .. .. A3 E4 .. A2
      .. F4 B3 .. A4 .. .. .. F4 .. .. .. D3 .. ..
      .. .. F2 F2 F2 .. .. F4 F2 F2 F2 .. E3 .. ..
      .. .. .. A4 .. B4 .. .. E4 A2 .. .. .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: town gate, column: 6, row: 13, facing: ne}
      - {type: spot, id: 2, name: mill lane, column: 13, row: 7, facing: nw}
      - {type: spot, id: 3, name: town hall steps, column: 7, row: 4, facing: sw}
      - type: figure
        id: 4
        name: town hall
        sprite: town hall
        column: 7
        row: 1
        columns: 4
        rows: 3
      - {type: figure, id: 5, name: bakery, sprite: bakery, column: 3, row: 2, columns: 3, rows: 3}
      - type: figure
        id: 6
        name: cottage
        sprite: cottage
        column: 11
        row: 2
        columns: 3
        rows: 2
      - type: figure
        id: 7
        name: cottage
        sprite: cottage
        column: 1
        row: 6
        columns: 2
        rows: 3
        facing: sw
      - type: figure
        id: 8
        name: fountain
        label: Fountain
        sprite: fountain
        column: 7
        row: 7
        columns: 2
        rows: 2
        interactions:
          - {verb: Look at, dialogue: 1 square, node: Fountain}
      - type: figure
        id: 9
        name: stall
        label: Fruit stall
        sprite: stall
        column: 3
        row: 10
        columns: 2
        interactions:
          - {verb: Look at, dialogue: 1 square, node: Stall}
      - {type: figure, id: 10, name: bench, sprite: bench, column: 9, row: 11}
      - type: figure
        id: 11
        name: marrow stand
        label: Prize marrow
        sprite: marrow stand
        column: 10
        row: 5
        columns: 2
        interactions:
          - verb: Knock on
            if:
              - {type: compare, variable: heard_why, op: "==", value: true}
              - {type: compare, variable: lane_open, op: "==", value: false}
              - type: none
                of:
                  - {type: has, item: item:flake of paint}
            do:
              - {type: sound, sound: knock}
              - {type: give, item: item:flake of paint}
            dialogue: 1 square
            node: Knocking
          - {verb: Admire, dialogue: 1 square, node: Marrow}
      - type: figure
        id: 12
        name: signpost
        label: Notice
        sprite: signpost
        column: 5
        row: 12
        interactions:
          - {verb: Read, dialogue: 1 square, node: Notice}
      - type: figure
        id: 13
        name: lane gate
        sprite: gate z
        column: 14
        row: 7
        if:
          - {type: compare, variable: lane_open, op: "==", value: false}
      - type: figure
        id: 14
        name: lane gate
        sprite: gate z open
        column: 14
        row: 7
        if:
          - {type: compare, variable: lane_open, op: "==", value: true}
      - type: figure
        id: 15
        name: Bettany
        sprite: bettany
        column: 5
        row: 6
        facing: sw
        interactions:
          - {dialogue: 1 square, node: Bettany, once: true}
          - {dialogue: 1 square, node: BettanyAgain}
      - type: figure
        id: 16
        name: Bunce
        label: Mayor Bunce
        sprite: bunce
        column: 11
        row: 7
        facing: sw
        interactions:
          - {dialogue: 1 square, node: Bunce}
      - type: exit
        id: 17
        label: The landing
        column: 6
        row: 14
        map: landing
        entrance: town gate
      - type: exit
        id: 18
        label: Mill lane
        column: 14
        row: 7
        map: orchard
        entrance: mill lane
        if:
          - {type: has, item: item:lane key}
        locked: "Padlocked, by order of the Mayor."
        do:
          - {type: sound, sound: gate}
