# Chapter three. Mr Rime waits for the first of November. The beacon is a variable of the room.
format: 1
width: 13
grid: isometric
tile_width: 80
tile_height: 40
music: mr rime
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: twilight sky, parallax: 0}
  - type: tiles
    name: Earth
    tileset: earth
    tiles: |
      .. .. .. D2 B2 B2 B2 B2 B2 D2 C2 .. ..
      .. .. C2 D2 D2 C2 D2 A2 C2 A2 C2 A2 ..
      .. A2 D2 C2 D2 A2 D2 A2 D2 D2 C2 D2 B2
      B2 C2 B2 A2 B2 C2 B2 A2 D2 C2 C2 B2 C2
      B2 B2 D2 A2 C2 D2 C2 B2 D2 A2 B2 A2 C2
      C2 B2 D2 D2 C2 D2 B2 C2 D2 A2 D2 D2 C2
      B2 A2 A2 C2 B2 D2 A2 D2 B2 B2 B2 B2 A2
      C2 A2 C2 D2 A2 B2 D2 D2 B2 C2 A2 C2 D2
      A2 B2 D2 B2 C2 B2 B2 B2 B2 C2 B2 D2 C2
      A2 C2 A2 A2 A2 B2 C2 B2 A2 D2 C2 A2 D2
      .. D2 B2 B2 A2 B2 A2 C2 D2 B2 B2 C2 A2
      .. .. B2 B2 A2 A2 B2 A2 C2 D2 B2 A2 ..
      .. .. .. A2 C2 C2 D2 B2 D2 C2 B2 .. ..
  - type: tiles
    name: Frost
    tileset: terrain
    tiles: |
      .. .. .. E15 .. G15 .. .. .. G15 .. .. ..
      .. .. A14 H11 E14 .. .. .. .. .. E15 .. ..
      .. A14 B11 A11 E11 F12 F12 E14 .. .. C15 .. ..
      .. B12 A11 A11 A11 A11 A11 E11 E14 .. .. .. ..
      D15 F11 A11 A11 A11 A11 A11 A11 A12 F15 .. .. ..
      .. B12 A11 A11 A11 A11 A11 A11 I12 .. .. .. ..
      D15 F11 A11 A11 A11 A11 A11 D11 F14 .. .. .. ..
      .. I13 G12 C11 A11 D11 G12 F14 .. .. .. .. ..
      .. .. .. I13 I11 F14 .. .. .. .. .. .. ..
      .. .. .. .. C15 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. G15 .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Path
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. I19 A20 A20 A20
      .. .. .. .. .. .. .. .. .. H19 .. .. ..
      .. .. .. .. .. .. .. .. .. H19 .. .. ..
      .. .. .. .. .. .. .. .. .. H19 .. .. ..
      .. .. .. .. .. .. .. I19 A20 J19 .. .. ..
      .. .. .. .. .. .. .. H19 .. .. .. .. ..
      .. .. .. .. .. .. .. H19 .. .. .. .. ..
      .. .. .. .. .. .. .. H19 .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. H1 .. H1 .. G1 C4 H1 C4 .. ..
      .. .. H1 D4 D2 .. .. .. .. .. H1 .. ..
      .. H1 D4 .. D4 E2 .. D4 D4 .. D2 .. G1
      G1 .. D4 E2 .. .. D4 .. E2 .. D4 .. H2
      H1 .. .. D4 .. .. .. .. .. D4 .. .. H2
      .. E2 .. D4 .. .. .. D4 D4 .. .. .. ..
      D2 D4 D4 .. .. .. D4 .. D4 .. .. C4 H2
      C4 .. .. E2 D4 .. D4 E2 .. .. .. .. H2
      C2 .. .. .. D4 .. C4 .. C4 .. D4 C2 C4
      A2 .. .. .. .. .. C4 .. .. .. .. .. ..
      .. C2 .. .. .. .. .. .. .. .. .. .. C2
      .. .. .. C2 .. .. C4 .. .. .. D2 .. ..
      .. .. .. C4 .. C2 .. .. .. C2 .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: wood, column: 7, row: 11, facing: ne}
      - {type: spot, id: 2, name: garden gate, column: 11, row: 5, facing: nw}
      - {type: spot, id: 3, name: by the gate, column: 11, row: 4, facing: sw}
      - type: figure
        id: 4
        name: sample case
        label: Sample case
        sprite: sample case
        column: 4
        row: 5
        interactions:
          - {verb: Look at, dialogue: 3 tor, node: Samples}
      - type: figure
        id: 5
        name: beacon
        label: Beacon
        sprite: beacon
        column: 10
        row: 9
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: false}
        interactions:
          - {verb: Look at, dialogue: 3 tor, node: Beacon}
      - type: figure
        id: 6
        name: beacon
        label: Beacon
        sprite: beacon lit
        column: 10
        row: 9
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: true}
        interactions:
          - {verb: Look at, dialogue: 3 tor, node: Beacon}
      - type: figure
        id: 7
        name: ice
        sprite: ice
        column: 12
        row: 5
        if:
          - {type: compare, variable: thawed, op: "==", value: false}
      - type: figure
        id: 8
        name: garden gate
        sprite: gate z open
        column: 12
        row: 5
        if:
          - {type: compare, variable: thawed, op: "==", value: true}
      - type: figure
        id: 9
        name: Rime
        label: Cold gentleman
        sprite: rime
        column: 6
        row: 5
        facing: sw
        interactions:
          - {dialogue: 3 tor, node: Rime}
      - {type: exit, id: 10, label: The bee wood, column: 7, row: 12, map: wood, entrance: tor path}
      - type: exit
        id: 11
        label: The high house
        column: 12
        row: 5
        map: garden
        entrance: gate
        if:
          - {type: has, item: item:calling card}
        locked: The gate is somewhere inside the ice.
        do:
          - {type: sound, sound: gate}
  - {type: image, name: Dusk, sprite: dusk, repeat: x, parallax: 0}
