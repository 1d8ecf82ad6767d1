# A backdrop for timelines.
format: 1
background: 80
layers:
  - type: tiles
    name: Floor
    tileset: sandstone
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7 E7
      C7 B7 D7 A7 A7 A7 A7 D7 D7 B7 C7 A7 B7 C7 B7 D7 B7 A7 A7 B7
      B7 C7 A7 B7 C7 B7 D7 B7 A7 A7 B7 A7 A7 B7 B7 D7 B7 B7 B7 C7
      A7 A7 A7 D7 D7 B7 C7 A7 B7 C7 B7 D7 B7 A7 A7 B7 A7 A7 B7 B7
      C7 B7 D7 B7 A7 A7 B7 A7 A7 B7 B7 D7 B7 B7 B7 C7 B7 D7 A7 A7
      D7 B7 C7 A7 B7 C7 B7 D7 B7 A7 A7 B7 A7 A7 B7 B7 D7 B7 B7 B7
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Walls
    tileset: sandstone
    tiles: |
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
      B8 H6 H8 E8 A9 A8 H6 B8 B8 D8 H8 E8 A9 H6 A8 B8 B8 D8 H6 E8
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. A10 B10 .. .. .. .. A10 B10 .. .. .. .. A10 B10 .. .. ..
      .. .. .. A11 B11 .. .. .. .. A11 B11 .. .. .. .. A11 B11 .. .. ..
      .. .. .. A12 B12 .. .. .. .. A12 B12 .. .. .. .. A12 B12 .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
