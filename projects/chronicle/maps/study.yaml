# Chapter four. Every ending is chosen here.
format: 1
width: 9
height: 8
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
      .. .. .. .. .. .. .. .. ..
      .. A4 B4 A4 D4 B4 A4 B4 C4
      .. A4 A4 B4 C4 A4 C4 D4 C4
      .. D4 D4 C4 A4 A4 B4 A4 B4
      .. C4 C4 B4 D4 B4 A4 D4 B4
      .. C4 D4 A4 C4 C4 D4 C4 A4
      .. C4 A4 D4 B4 B4 A4 C4 D4
      .. A4 A4 B4 D4 A4 D4 B4 A4
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: door, column: 2, row: 6}
      - {type: spot, id: 2, name: at the desk, column: 5, row: 2, facing: sw}
      - {type: figure, id: 3, name: study back wall, sprite: study back wall, column: 1, columns: 8}
      - {type: figure, id: 4, name: study side wall, sprite: study side wall, row: 1, rows: 7}
      - {type: figure, id: 5, name: bookcase, sprite: bookcase, column: 1, row: 1}
      - {type: figure, id: 6, name: bookcase, sprite: bookcase, column: 2, row: 1}
      - type: figure
        id: 7
        name: bookcase
        label: Old volumes
        sprite: bookcase
        column: 3
        row: 1
        interactions:
          - {verb: Read, dialogue: 4 study, node: Volumes}
      - {type: figure, id: 8, name: bookcase, sprite: bookcase, column: 7, row: 1}
      - {type: figure, id: 9, name: bookcase, sprite: bookcase, column: 8, row: 1}
      - type: figure
        id: 10
        name: hearth
        label: Clock
        sprite: hearth
        column: 1
        row: 3
        rows: 2
        interactions:
          - {verb: Look at, dialogue: 4 study, node: Hearth}
      - type: figure
        id: 11
        name: rug
        sprite: rug
        column: 3
        row: 4
        columns: 3
        rows: 3
        solid: false
        flat: true
      - type: figure
        id: 12
        name: desk
        label: The Chronicle
        sprite: desk
        column: 5
        row: 3
        columns: 2
        interactions:
          - {verb: Read, dialogue: 4 study, node: Book}
      - {type: figure, id: 13, name: armchair, sprite: armchair, column: 2, row: 2}
      - {type: figure, id: 14, name: red armchair, sprite: red armchair, column: 8, row: 4}
      - type: figure
        id: 15
        name: tea table
        label: Supper
        sprite: tea table
        column: 8
        row: 5
        interactions:
          - {verb: Look at, dialogue: 4 study, node: Supper}
      - {type: figure, id: 16, name: chest, sprite: chest, column: 7, row: 7}
      - type: figure
        id: 17
        name: Edda
        sprite: edda
        column: 3
        row: 4
        facing: sw
        interactions:
          - if:
              - {type: compare, variable: list_read, op: "==", value: false}
            dialogue: 4 study
            node: Edda
          - {dialogue: 4 study, node: Decision}
      - {type: exit, id: 18, label: The garden, row: 6, map: garden, entrance: door}
