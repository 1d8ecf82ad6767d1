# The tower and its three lamps follow the variables of the room, so every player sees who has mended what.
format: 1
width: 13
height: 14
grid: isometric
tile_width: 80
tile_height: 40
music: halfway light
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: ring sky, parallax: 0}
  - type: tiles
    name: Ground
    tileset: ground
    tiles: |
      .. .. .. A1 D1 C1 A1 D1 C1 C1 D1 .. ..
      .. .. D1 D1 D1 B1 C1 D1 A1 A1 D1 C1 ..
      .. D1 D1 C1 A1 B1 C1 B1 A1 C1 C1 C1 C1
      B1 D1 C1 A1 D1 B1 D1 D1 B1 D1 C1 D1 C1
      A1 A1 B1 A1 B1 A1 B1 A1 C1 B1 B1 D1 D1
      D1 B1 D1 B1 B1 D1 B1 B1 A1 A1 D1 A1 C1
      D1 B1 D1 A1 B1 A1 A1 B1 D1 C1 D1 C1 B1
      D1 D1 C1 C1 D1 C1 D1 A1 D1 C1 B1 D1 D1
      B1 D1 C1 A1 C1 C1 A1 D1 B1 D1 A1 D1 A1
      C1 A1 C1 B1 D1 C1 C1 A1 C1 A1 A1 D1 C1
      B1 A1 D1 B1 A1 D1 C1 B1 C1 A1 C1 C1 A1
      A1 C1 B1 D1 B1 B1 A1 C1 A1 C1 B1 B1 ..
      .. B1 C1 A1 A1 C1 D1 C1 D1 C1 C1 .. ..
      .. .. A1 A1 A1 D1 B1 B1 D1 D1 .. .. ..
  - type: tiles
    name: Walkway
    tileset: walkway
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. E5 .. .. .. ..
      .. .. .. .. .. .. .. .. H4 .. .. .. ..
      .. .. .. E5 .. .. .. .. H4 .. .. .. ..
      .. .. .. H4 .. .. .. .. H4 .. .. .. ..
      .. .. D5 B4 D4 A5 A5 A5 C3 A5 A5 A5 A5
      .. .. .. .. H4 .. .. .. H4 .. .. .. ..
      .. .. .. .. H4 .. .. .. C5 .. .. .. ..
      .. .. .. .. C5 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. .. B1 .. .. H1 .. A1 .. .. ..
      .. .. A1 .. .. C2 .. .. .. .. .. D1 ..
      .. E1 .. .. .. .. .. .. .. .. .. D2 B1
      .. E1 .. .. D2 .. .. .. .. .. .. C2 A1
      .. .. .. .. .. .. .. .. .. .. .. D2 ..
      .. .. C2 .. .. C2 .. .. .. .. .. G1 ..
      G1 .. .. .. .. .. .. .. .. .. .. F1 ..
      .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. D2 .. C1
      F1 .. .. .. .. .. .. .. .. .. .. D2 ..
      H1 .. .. .. .. D2 .. .. .. .. .. .. A1
      C2 .. .. .. .. .. .. .. D2 E1 E1 .. ..
      .. .. .. .. .. .. .. .. .. .. C2 .. ..
      .. .. A1 .. .. .. .. C1 .. H1 .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: shuttle, column: 4, row: 9, facing: ne}
      - {type: spot, id: 2, name: dome, column: 8, row: 4, facing: sw}
      - {type: spot, id: 3, name: works, column: 2, row: 7}
      - {type: spot, id: 4, name: ridge, column: 11, row: 7, facing: nw}
      - type: figure
        id: 5
        name: tower
        label: Beacon
        sprite: tower
        column: 6
        row: 4
        columns: 2
        rows: 2
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: false}
        interactions:
          - {verb: Climb, dialogue: landing, node: Tower}
      - type: figure
        id: 6
        name: tower
        label: Beacon
        sprite: tower lit
        column: 6
        row: 4
        columns: 2
        rows: 2
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: true}
        interactions:
          - {verb: Climb, dialogue: landing, node: Tower}
      - type: figure
        id: 7
        name: power lamp
        sprite: power lamp
        column: 5
        row: 8
        if:
          - {type: compare, variable: power_on, op: "==", value: false}
      - type: figure
        id: 8
        name: power lamp
        sprite: power lamp on
        column: 5
        row: 8
        if:
          - {type: compare, variable: power_on, op: "==", value: true}
      - type: figure
        id: 9
        name: lens lamp
        sprite: lens lamp
        column: 6
        row: 8
        if:
          - {type: compare, variable: lens_set, op: "==", value: false}
      - type: figure
        id: 10
        name: lens lamp
        sprite: lens lamp on
        column: 6
        row: 8
        if:
          - {type: compare, variable: lens_set, op: "==", value: true}
      - type: figure
        id: 11
        name: dish lamp
        sprite: dish lamp
        column: 7
        row: 8
        if:
          - {type: compare, variable: dish_aimed, op: "==", value: false}
      - type: figure
        id: 12
        name: dish lamp
        sprite: dish lamp on
        column: 7
        row: 8
        if:
          - {type: compare, variable: dish_aimed, op: "==", value: true}
      - {type: figure, id: 13, name: dome, sprite: dome, column: 7, columns: 3, rows: 3}
      - {type: figure, id: 14, name: works, sprite: works, row: 6, columns: 2, rows: 3}
      - type: figure
        id: 15
        name: shuttle
        label: Shuttle
        sprite: shuttle
        column: 3
        row: 11
        columns: 3
        rows: 2
        interactions:
          - {verb: Look at, dialogue: landing, node: Shuttle}
      - type: figure
        id: 16
        name: Moth
        sprite: moth
        column: 4
        row: 6
        facing: sw
        interactions:
          - {dialogue: landing, node: Moth}
      - type: exit
        id: 17
        label: The dome
        column: 8
        row: 2
        map: dome
        entrance: door
        do:
          - {type: sound, sound: airlock}
      - type: exit
        id: 18
        label: The works
        column: 1
        row: 7
        map: works
        entrance: door
        do:
          - {type: sound, sound: airlock}
      - {type: exit, id: 19, label: The ridge, column: 12, row: 7, map: ridge, entrance: path}
      - type: figure
        id: 20
        name: beam
        sprite: beam
        column: 6
        row: 4
        columns: 2
        rows: 2
        solid: false
        if:
          - {type: compare, variable: beacon_lit, op: "==", value: true}
