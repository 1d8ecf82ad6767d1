format: 1
width: 10
height: 10
grid: isometric
tile_width: 64
tile_height: 32
music: pottering
layers:
  - {type: image, sprite: day, parallax: 0}
  - type: tiles
    name: Ground
    tileset: garden
    tiles: |
      A1 A1 C1 A1 A1 A1 B1 A1 C1 A1
      A1 A1 A1 A1 A1 C1 B1 A1 A1 A1
      C1 A1 D1 D1 A1 A1 B1 A1 A1 A1
      A1 A1 D1 D1 A1 A1 B1 A1 C1 A1
      A1 A1 A1 A1 A1 A1 B1 A1 A1 A1
      B1 B1 B1 B1 B1 B1 B1 A1 A1 A1
      A1 A1 A1 A1 C1 A1 A1 A1 C1 A1
      A1 D1 D1 A1 C1 A1 A1 A1 E1 E1
      A1 D1 D1 A1 A1 A1 A1 E1 E1 E1
      A1 A1 C1 A1 A1 A1 A1 E1 E1 E1
  - type: tiles
    name: Walls
    tileset: garden
    tiles: |
      D2 A2 A2 C2 A2 A2 .. A2 C2 D2
      A2 .. .. .. .. .. .. .. .. ..
      C2 .. .. .. .. .. .. .. .. ..
      A2 .. .. .. .. .. .. .. .. A2
      A2 .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
      A2 .. .. .. .. .. .. .. .. ..
      .. B2 E2 .. .. .. .. .. .. ..
      .. E2 B2 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. ..
  - type: objects
    objects:
      - {type: spot, id: 1, name: start, column: 3, row: 5, facing: ne}
      - type: figure
        id: 2
        name: gran
        label: Gran
        sprite: gran
        column: 5
        row: 3
        interactions:
          - {dialogue: garden, node: Gran}
      - type: figure
        id: 3
        name: queen
        label: The Queen
        sprite: queen
        column: 7
        row: 2
        facing: sw
        interactions:
          - {dialogue: garden, node: Queen}
      - type: figure
        id: 4
        name: hopkins
        label: Mr Hopkins
        sprite: hopkins
        column: 7
        row: 8
        facing: sw
        interactions:
          - {dialogue: garden, node: Hopkins}
      - type: figure
        id: 5
        name: pumpkin
        label: Gerald
        sprite: pumpkin
        column: 2
        row: 2
        columns: 2
        rows: 2
        interactions:
          - {dialogue: garden, node: Pumpkin}
      - {type: figure, id: 6, name: hive, sprite: hive 2, column: 8, row: 1}
