# The pear tree ends the story.
format: 1
width: 8
height: 7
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
      .. B1 C1 C1 A1 D1 D1 ..
      D1 B1 C1 B1 D1 D1 B1 B1
      C1 A1 C1 C1 C1 D1 D1 C1
      A1 C1 A1 D1 D1 A1 C1 C1
      C1 A1 A1 D1 B1 D1 B1 C1
      C1 C1 A1 B1 D1 B1 A1 D1
      .. D1 B1 D1 C1 C1 C1 ..
  - type: tiles
    name: Moss
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. ..
      .. .. .. .. .. E5 .. ..
      .. E5 .. .. .. G4 A5 F5
      .. G4 A5 B5 .. .. .. ..
      .. .. .. H4 .. .. I4 F5
      .. .. .. C5 .. .. C5 ..
  - type: tiles
    name: Leaves
    tileset: terrain
    tiles: |
      .. .. .. G10 .. .. .. ..
      .. .. .. .. .. .. .. ..
      .. .. .. .. A9 E9 .. ..
      .. .. .. .. B7 A7 F10 ..
      .. .. .. .. I8 F9 .. ..
      .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. ..
  - type: tiles
    name: Path
    tileset: terrain
    tiles: |
      .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. ..
      A15 A15 A15 F15 .. .. .. ..
      .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. ..
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. C1 .. D1 .. C1 .. ..
      F1 .. .. H2 G2 .. .. C1
      H1 .. .. .. A3 .. A3 B3
      .. .. B3 .. .. .. .. ..
      H1 .. .. A3 .. .. H2 F1
      C1 .. .. A3 .. .. .. D2
      .. .. C2 .. .. F1 .. ..
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: gate, column: 1, row: 3}
      - type: figure
        id: 2
        name: pear tree
        label: Pear tree
        sprite: pear tree
        column: 5
        row: 2
        interactions:
          - {verb: Look at, dialogue: orchard, node: PearTree}
      - {type: exit, id: 3, label: The green, row: 3, map: green, entrance: gate}
