format: 1
width: 26
height: 14
background: 88
music: upper halls
remembers: false
layers:
  - type: tiles
    name: Floor
    tileset: cistern
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. F7 E7 E7 E7 E7 E7 F7 E7 E7 E7 E7 E7 F7 E7 E7 E7 E7 E7 F7 E7 E7 E7 .. ..
      .. .. A7 .. .. A7 .. .. A7 .. .. B7 .. .. A7 .. .. D7 .. .. D7 .. .. B7 .. ..
      .. .. B7 .. .. C7 .. .. A7 .. .. C7 .. .. A7 .. .. C7 .. .. D7 .. .. A7 .. ..
      .. .. B7 .. .. D7 .. .. B7 .. .. D7 .. .. C7 .. .. B7 .. .. C7 .. .. B7 .. ..
      .. .. C7 E7 E7 B7 E7 E7 A7 .. .. A7 E7 E7 B7 .. .. B7 E7 E7 B7 E7 E7 B7 .. ..
      .. .. B7 .. .. C7 .. .. A7 .. .. C7 .. .. A7 .. .. A7 .. .. A7 .. .. A7 .. ..
      .. .. A7 .. .. B7 .. .. A7 .. .. A7 .. .. C7 .. .. C7 .. .. B7 .. .. C7 .. ..
      .. .. D7 .. .. C7 .. .. A7 .. .. B7 .. .. B7 .. .. D7 .. .. C7 .. .. B7 .. ..
      .. .. C7 E7 E7 B7 E7 E7 B7 E7 E7 B7 E7 E7 A7 E7 E7 B7 E7 E7 D7 E7 E7 D7 .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Walls
    tileset: cistern
    tiles: |
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
      A1 C1 H6 D8 G8 B9 C8 F8 H6 B8 E8 B3 B3 B3 H6 B9 C8 F8 A9 B8 H6 H8 A8 D8 E1 A1
      A1 C3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 A1
      A1 C3 .. A10 B10 .. A10 B10 .. C10 E10 .. A10 B10 .. C10 E10 .. A10 B10 .. A10 B10 .. A3 A1
      A1 C3 .. A11 B11 .. A11 B11 .. C11 E11 .. A11 B11 .. C11 E11 .. A11 B11 .. A11 B11 .. A3 A1
      A1 C3 .. A12 B12 .. A12 B12 .. C11 E11 .. A12 B12 .. C11 E11 .. A12 B12 .. A12 B12 .. A3 A1
      A1 C3 .. .. .. .. .. .. .. C11 E11 .. .. .. .. C11 E11 .. .. .. .. .. .. .. A3 A1
      A1 C3 .. A10 B10 .. A10 B10 .. C11 E11 .. A10 B10 .. C11 E11 .. A10 B10 .. A10 B10 .. A3 A1
      A1 C3 .. A11 B11 .. A11 B11 .. C11 E11 .. A11 B11 .. C11 E11 .. A11 B11 .. A11 B11 .. A3 A1
      A1 C3 .. A12 B12 .. A12 B12 .. C12 E12 .. A12 B12 .. C12 E12 .. A12 B12 .. A12 B12 .. A3 A1
      A1 C3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 A1
      A1 B1 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D1 A1
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
  - type: objects
    name: Fittings
    objects:
      - {type: actor, id: 2, actor: exit, x: 200, y: 40}
      - {type: actor, id: 3, actor: torch, x: 40, y: 40}
      - {type: actor, id: 4, actor: torch, x: 136, y: 40}
      - {type: actor, id: 5, actor: torch, x: 232, y: 40}
      - {type: actor, id: 6, actor: torch, x: 328, y: 40}
  - type: objects
    name: Dust and explorer
    objects:
      - {type: actor, id: 1, actor: explorer, x: 200, y: 56, facing: down}
      - {type: actor, id: 20, actor: dust, x: 40, y: 56}
      - {type: actor, id: 21, actor: dust, x: 56, y: 56}
      - {type: actor, id: 22, actor: dust, x: 72, y: 56}
      - {type: actor, id: 23, actor: dust, x: 88, y: 56}
      - {type: actor, id: 24, actor: dust, x: 104, y: 56}
      - {type: actor, id: 25, actor: dust, x: 120, y: 56}
      - {type: actor, id: 26, actor: dust, x: 136, y: 56}
      - {type: actor, id: 27, actor: dust, x: 184, y: 56}
      - {type: actor, id: 28, actor: dust, x: 216, y: 56}
      - {type: actor, id: 29, actor: dust, x: 232, y: 56}
      - {type: actor, id: 30, actor: dust, x: 280, y: 56}
      - {type: actor, id: 31, actor: dust, x: 296, y: 56}
      - {type: actor, id: 32, actor: dust, x: 312, y: 56}
      - {type: actor, id: 33, actor: dust, x: 328, y: 56}
      - {type: actor, id: 34, actor: dust, x: 344, y: 56}
      - {type: actor, id: 35, actor: dust, x: 360, y: 56}
      - {type: actor, id: 36, actor: dust, x: 376, y: 56}
      - {type: actor, id: 37, actor: dust, x: 40, y: 72}
      - {type: actor, id: 38, actor: dust, x: 88, y: 72}
      - {type: actor, id: 39, actor: dust, x: 136, y: 72}
      - {type: actor, id: 40, actor: dust, x: 184, y: 72}
      - {type: actor, id: 41, actor: dust, x: 232, y: 72}
      - {type: actor, id: 42, actor: dust, x: 280, y: 72}
      - {type: actor, id: 43, actor: dust, x: 328, y: 72}
      - {type: actor, id: 44, actor: dust, x: 376, y: 72}
      - {type: actor, id: 45, actor: dust, x: 40, y: 88}
      - {type: actor, id: 46, actor: dust, x: 88, y: 88}
      - {type: actor, id: 47, actor: dust, x: 136, y: 88}
      - {type: actor, id: 48, actor: dust, x: 184, y: 88}
      - {type: actor, id: 49, actor: dust, x: 232, y: 88}
      - {type: actor, id: 50, actor: dust, x: 280, y: 88}
      - {type: actor, id: 51, actor: dust, x: 328, y: 88}
      - {type: actor, id: 52, actor: dust, x: 376, y: 88}
      - {type: actor, id: 53, actor: dust, x: 40, y: 104}
      - {type: actor, id: 54, actor: dust, x: 88, y: 104}
      - {type: actor, id: 55, actor: dust, x: 136, y: 104}
      - {type: actor, id: 56, actor: dust, x: 184, y: 104}
      - {type: actor, id: 57, actor: dust, x: 232, y: 104}
      - {type: actor, id: 58, actor: dust, x: 280, y: 104}
      - {type: actor, id: 59, actor: dust, x: 328, y: 104}
      - {type: actor, id: 60, actor: dust, x: 376, y: 104}
      - {type: actor, id: 61, actor: dust, x: 40, y: 120}
      - {type: actor, id: 62, actor: dust, x: 56, y: 120}
      - {type: actor, id: 63, actor: dust, x: 72, y: 120}
      - {type: actor, id: 64, actor: dust, x: 88, y: 120}
      - {type: actor, id: 65, actor: dust, x: 104, y: 120}
      - {type: actor, id: 66, actor: dust, x: 120, y: 120}
      - {type: actor, id: 67, actor: dust, x: 136, y: 120}
      - {type: actor, id: 68, actor: dust, x: 184, y: 120}
      - {type: actor, id: 69, actor: dust, x: 200, y: 120}
      - {type: actor, id: 70, actor: dust, x: 216, y: 120}
      - {type: actor, id: 71, actor: dust, x: 232, y: 120}
      - {type: actor, id: 72, actor: dust, x: 280, y: 120}
      - {type: actor, id: 73, actor: dust, x: 296, y: 120}
      - {type: actor, id: 74, actor: dust, x: 312, y: 120}
      - {type: actor, id: 75, actor: dust, x: 328, y: 120}
      - {type: actor, id: 76, actor: dust, x: 344, y: 120}
      - {type: actor, id: 77, actor: dust, x: 360, y: 120}
      - {type: actor, id: 78, actor: dust, x: 376, y: 120}
      - {type: actor, id: 79, actor: dust, x: 40, y: 136}
      - {type: actor, id: 80, actor: dust, x: 88, y: 136}
      - {type: actor, id: 81, actor: dust, x: 136, y: 136}
      - {type: actor, id: 82, actor: dust, x: 184, y: 136}
      - {type: actor, id: 83, actor: dust, x: 232, y: 136}
      - {type: actor, id: 84, actor: dust, x: 280, y: 136}
      - {type: actor, id: 85, actor: dust, x: 328, y: 136}
      - {type: actor, id: 86, actor: dust, x: 376, y: 136}
      - {type: actor, id: 87, actor: dust, x: 40, y: 152}
      - {type: actor, id: 88, actor: dust, x: 88, y: 152}
      - {type: actor, id: 89, actor: dust, x: 136, y: 152}
      - {type: actor, id: 90, actor: dust, x: 184, y: 152}
      - {type: actor, id: 91, actor: dust, x: 232, y: 152}
      - {type: actor, id: 92, actor: dust, x: 280, y: 152}
      - {type: actor, id: 93, actor: dust, x: 328, y: 152}
      - {type: actor, id: 94, actor: dust, x: 376, y: 152}
      - {type: actor, id: 95, actor: dust, x: 40, y: 168}
      - {type: actor, id: 96, actor: dust, x: 88, y: 168}
      - {type: actor, id: 97, actor: dust, x: 136, y: 168}
      - {type: actor, id: 98, actor: dust, x: 184, y: 168}
      - {type: actor, id: 99, actor: dust, x: 232, y: 168}
      - {type: actor, id: 100, actor: dust, x: 280, y: 168}
      - {type: actor, id: 101, actor: dust, x: 328, y: 168}
      - {type: actor, id: 102, actor: dust, x: 376, y: 168}
      - {type: actor, id: 103, actor: dust, x: 40, y: 184}
      - {type: actor, id: 104, actor: dust, x: 56, y: 184}
      - {type: actor, id: 105, actor: dust, x: 72, y: 184}
      - {type: actor, id: 106, actor: dust, x: 88, y: 184}
      - {type: actor, id: 107, actor: dust, x: 104, y: 184}
      - {type: actor, id: 108, actor: dust, x: 120, y: 184}
      - {type: actor, id: 109, actor: dust, x: 136, y: 184}
      - {type: actor, id: 110, actor: dust, x: 184, y: 184}
      - {type: actor, id: 111, actor: dust, x: 200, y: 184}
      - {type: actor, id: 112, actor: dust, x: 216, y: 184}
      - {type: actor, id: 113, actor: dust, x: 232, y: 184}
      - {type: actor, id: 114, actor: dust, x: 280, y: 184}
      - {type: actor, id: 115, actor: dust, x: 296, y: 184}
      - {type: actor, id: 116, actor: dust, x: 312, y: 184}
      - {type: actor, id: 117, actor: dust, x: 328, y: 184}
      - {type: actor, id: 118, actor: dust, x: 344, y: 184}
      - {type: actor, id: 119, actor: dust, x: 360, y: 184}
      - {type: actor, id: 120, actor: dust, x: 376, y: 184}
  - type: objects
    name: Tombs and mummies
    objects:
      - {type: actor, id: 7, actor: tomb, x: 64, y: 88, overrides: {state: diamond}}
      - {type: actor, id: 8, actor: tomb, x: 112, y: 88, overrides: {state: gold}}
      - {type: actor, id: 9, actor: tomb, x: 208, y: 88, overrides: {state: mummy}}
      - {type: actor, id: 10, actor: tomb, x: 304, y: 88, overrides: {state: key}}
      - {type: actor, id: 11, actor: tomb, x: 352, y: 88}
      - {type: actor, id: 12, actor: tomb, x: 64, y: 152}
      - {type: actor, id: 13, actor: tomb, x: 112, y: 152, overrides: {state: charm}}
      - {type: actor, id: 14, actor: tomb, x: 208, y: 152, overrides: {state: gold}}
      - {type: actor, id: 15, actor: tomb, x: 304, y: 152, overrides: {state: gold}}
      - {type: actor, id: 16, actor: tomb, x: 352, y: 152, overrides: {state: diamond}}
      - {type: actor, id: 17, actor: mummy, x: 40, y: 184, facing: down}
      - {type: actor, id: 18, actor: mummy, x: 376, y: 184, facing: down}
      - {type: actor, id: 19, actor: mummy, x: 376, y: 56, facing: down}
