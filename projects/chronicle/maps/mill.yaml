# Chapter two. Mother Gall grinds one of two inks.
format: 1
width: 9
height: 8
grid: isometric
tile_width: 80
tile_height: 40
music: mill lane
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: sunset sky, parallax: 0}
  - type: tiles
    name: Earth
    tileset: earth
    tiles: |
      .. .. .. .. .. .. .. .. ..
      .. D5 B5 B5 D5 D5 B5 C5 B5
      .. A5 D5 B5 D5 A5 D5 B5 B5
      .. D5 D5 D5 C5 C5 D5 B5 D5
      .. A5 C5 D5 C5 D5 C5 B5 D5
      .. C5 B5 A5 D5 D5 B5 C5 B5
      .. B5 B5 C5 B5 B5 B5 A5 C5
      .. D5 A5 C5 C5 A5 A5 C5 A5
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. C3
      .. C3 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. C3
      .. .. .. .. .. .. .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: door, column: 2, row: 6}
      - {type: spot, id: 2, name: at the stone, column: 5, row: 4}
      - {type: figure, id: 3, name: mill back wall, sprite: mill back wall, column: 1, columns: 8}
      - {type: figure, id: 4, name: mill side wall, sprite: mill side wall, row: 1, rows: 7}
      - {type: figure, id: 5, name: ink shelves, sprite: ink shelves, column: 1, row: 1}
      - {type: figure, id: 6, name: ink shelves, sprite: ink shelves, column: 2, row: 1}
      - type: figure
        id: 7
        name: ink shelves
        label: Bottles
        sprite: ink shelves
        column: 4
        row: 1
        interactions:
          - {verb: Read, dialogue: 2 mill, node: Shelves}
      - {type: figure, id: 8, name: ink shelves, sprite: ink shelves, column: 7, row: 1}
      - type: figure
        id: 9
        name: millstone
        label: Millstone
        sprite: millstone
        column: 6
        row: 3
        columns: 2
        rows: 2
        interactions:
          - {verb: Look at, dialogue: 2 mill, node: Stone}
      - {type: figure, id: 10, name: workbench, sprite: workbench, column: 2, row: 3, columns: 2}
      - {type: figure, id: 11, name: vat, sprite: vat, column: 5, row: 1}
      - {type: figure, id: 12, name: vat, sprite: vat, column: 5, row: 7}
      - {type: figure, id: 13, name: vat, sprite: vat, column: 6, row: 7}
      - type: figure
        id: 14
        name: red armchair
        sprite: red armchair
        column: 1
        row: 4
        facing: sw
      - type: figure
        id: 15
        name: Gall
        label: Mother Gall
        sprite: gall
        column: 4
        row: 4
        facing: sw
        interactions:
          - {dialogue: 2 mill, node: Gall}
      - {type: exit, id: 16, label: The orchard, row: 6, map: orchard, entrance: mill door}
