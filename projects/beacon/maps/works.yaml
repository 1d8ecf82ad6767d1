# The dynamo is one of the three shared repairs. Dunmore also grinds the lens.
format: 1
width: 9
height: 8
grid: isometric
tile_width: 80
tile_height: 40
music: b flat
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: ring sky, parallax: 0}
  - type: tiles
    name: Ground
    tileset: ground
    tiles: |
      .. .. .. .. .. .. .. .. ..
      .. C2 B2 A2 C2 C2 B2 D2 A2
      .. A2 C2 D2 B2 C2 C2 B2 B2
      .. C2 D2 C2 C2 D2 D2 C2 D2
      .. A2 B2 C2 D2 D2 C2 D2 D2
      .. B2 D2 D2 A2 B2 B2 B2 A2
      .. C2 A2 A2 A2 C2 A2 A2 B2
      .. C2 B2 A2 C2 C2 D2 C2 B2
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. .. .. .. .. .. ..
      .. G1 G1 .. .. .. .. .. F1
      .. .. .. .. .. .. .. .. G1
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. F1
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: door, column: 2, row: 6}
      - {type: figure, id: 2, name: works back wall, sprite: works back wall, column: 1, columns: 8}
      - {type: figure, id: 3, name: works side wall, sprite: works side wall, row: 1, rows: 7}
      - type: figure
        id: 4
        name: dynamo
        label: Dynamo
        sprite: dynamo
        column: 4
        row: 2
        columns: 3
        rows: 2
        if:
          - {type: compare, variable: power_on, op: "==", value: false}
        interactions:
          - {verb: Try, dialogue: works, node: Dynamo}
      - type: figure
        id: 5
        name: dynamo
        label: Dynamo
        sprite: dynamo running
        column: 4
        row: 2
        columns: 3
        rows: 2
        if:
          - {type: compare, variable: power_on, op: "==", value: true}
        interactions:
          - {verb: Try, dialogue: works, node: Dynamo}
      - {type: figure, id: 6, name: grinder, sprite: grinder, column: 5, row: 7, columns: 2}
      - {type: figure, id: 7, name: console, sprite: console, column: 1, row: 3, facing: sw}
      - {type: figure, id: 8, name: console, sprite: console, column: 7, row: 1}
      - type: figure
        id: 9
        name: Dunmore
        sprite: dunmore
        column: 7
        row: 4
        facing: sw
        interactions:
          - {dialogue: works, node: Dunmore}
      - type: exit
        id: 10
        label: The landing
        row: 6
        map: landing
        entrance: works
        do:
          - {type: sound, sound: airlock}
