# The dish is one of the three shared repairs. The ice for the lens is here too.
format: 1
width: 12
height: 12
grid: isometric
tile_width: 80
tile_height: 40
music: night mail
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: ring sky, parallax: 0}
  - type: tiles
    name: Ground
    tileset: ground
    tiles: |
      .. .. .. .. C1 B1 A1 A1 A1 A1 .. ..
      .. .. A1 D1 A1 A1 A1 C1 C1 B1 A1 ..
      .. B1 C1 C1 B1 D1 C1 C1 A1 B1 A1 A1
      D1 B1 B1 A1 D1 B1 B1 D1 D1 C1 C1 C1
      C1 C1 D1 C1 D1 D1 A1 A1 D1 A1 D1 C1
      D1 D1 D1 D1 B1 D1 D1 C1 D1 D1 B1 D1
      D1 B1 C1 B1 A1 C1 B1 B1 B1 B1 A1 A1
      D1 A1 B1 C1 A1 D1 B1 B1 C1 A1 A1 B1
      B1 D1 B1 C1 D1 A1 D1 C1 D1 C1 A1 B1
      .. D1 A1 D1 D1 B1 C1 D1 D1 A1 B1 ..
      .. .. A1 C1 D1 B1 A1 A1 B1 B1 .. ..
      .. .. .. D1 A1 C1 D1 C1 A1 .. .. ..
  - type: tiles
    name: Walkway
    tileset: walkway
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. E5 .. .. .. ..
      .. .. .. .. .. .. .. H4 .. .. .. ..
      A5 A5 A5 A5 D4 A5 A5 J4 .. .. .. ..
      .. .. .. .. H4 .. .. .. .. .. .. ..
      .. .. .. .. H4 .. .. .. .. .. .. ..
      .. .. .. .. C5 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. .. .. B1 .. D1 .. B1 .. ..
      .. .. B1 .. .. C2 .. .. .. C2 A1 ..
      .. D1 .. .. .. .. .. .. .. .. .. B1
      .. H1 .. .. .. .. .. .. .. .. .. D1
      A1 .. .. .. .. .. D2 .. .. .. .. C1
      .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. E1 D2
      D2 .. .. .. .. D2 .. .. .. .. E1 ..
      C1 .. .. .. .. .. .. .. .. .. D2 A1
      .. A1 .. C2 .. .. .. .. .. H1 .. ..
      .. .. .. .. .. .. .. .. C2 C1 .. ..
      .. .. .. D1 D2 .. .. A1 D2 .. .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: path, column: 1, row: 6}
      - type: figure
        id: 2
        name: dish
        label: Dish
        sprite: dish
        column: 6
        row: 2
        columns: 2
        rows: 2
        if:
          - {type: compare, variable: dish_aimed, op: "==", value: false}
        interactions:
          - {verb: Turn, dialogue: ridge, node: Dish}
      - type: figure
        id: 3
        name: dish
        label: Dish
        sprite: dish aimed
        column: 6
        row: 2
        columns: 2
        rows: 2
        if:
          - {type: compare, variable: dish_aimed, op: "==", value: true}
        interactions:
          - {verb: Turn, dialogue: ridge, node: Dish}
      - type: figure
        id: 4
        name: ice seam
        label: Ring ice
        sprite: ice seam
        column: 5
        row: 10
        interactions:
          - {verb: Chip at, dialogue: ridge, node: Seam}
      - {type: figure, id: 5, name: console, sprite: console, column: 3, row: 4}
      - {type: figure, id: 6, name: telescope, sprite: telescope, column: 8, row: 8}
      - type: figure
        id: 7
        name: Isaye
        sprite: isaye
        column: 5
        row: 4
        facing: sw
        interactions:
          - {dialogue: ridge, node: Isaye}
      - {type: exit, id: 8, label: The landing, row: 6, map: landing, entrance: ridge}
