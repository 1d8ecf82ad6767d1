format: 1
width: 26
height: 26
background: 120
music: deep halls
remembers: false
layers:
  - type: tiles
    name: Floor
    tileset: royal
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. F7 E7 E7 E7 E7 E7 F7 E7 E7 E7 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. C7 .. .. A7 .. .. B7 .. .. B7 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. A7 .. .. A7 .. .. A7 .. .. D7 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. C7 .. .. B7 .. .. D7 .. .. B7 .. .. .. .. .. .. .. ..
      .. .. F7 E7 E7 E7 E7 E7 B7 E7 E7 A7 E7 E7 B7 E7 E7 B7 E7 E7 F7 E7 E7 E7 .. ..
      .. .. A7 .. .. D7 .. .. B7 .. .. C7 .. .. C7 .. .. D7 .. .. A7 .. .. A7 .. ..
      .. .. C7 .. .. C7 .. .. D7 .. .. D7 .. .. B7 .. .. D7 .. .. C7 .. .. D7 .. ..
      .. .. A7 .. .. B7 .. .. B7 .. .. A7 .. .. B7 .. .. B7 .. .. B7 .. .. B7 .. ..
      .. .. D7 E7 E7 A7 E7 E7 A7 E7 E7 D7 E7 E7 D7 E7 E7 B7 E7 E7 A7 E7 E7 A7 .. ..
      .. .. C7 .. .. A7 .. .. D7 .. .. B7 G7 G7 B7 .. .. A7 .. .. C7 .. .. C7 .. ..
      .. .. D7 .. .. D7 .. .. C7 .. .. A7 G7 G7 D7 .. .. B7 .. .. A7 .. .. C7 .. ..
      .. .. B7 .. .. B7 .. .. B7 .. .. C7 G7 G7 A7 .. .. A7 .. .. C7 .. .. D7 .. ..
      .. .. C7 E7 E7 A7 E7 E7 A7 E7 E7 C7 D7 B7 B7 E7 E7 D7 E7 E7 A7 E7 E7 B7 .. ..
      .. .. B7 .. .. A7 G7 G7 A7 .. .. C7 .. .. A7 .. .. D7 G7 G7 C7 .. .. A7 .. ..
      .. .. A7 .. .. A7 .. .. A7 .. .. D7 .. .. B7 .. .. C7 .. .. D7 .. .. C7 .. ..
      .. .. C7 .. .. B7 G7 G7 B7 .. .. B7 .. .. C7 .. .. B7 G7 G7 B7 .. .. A7 .. ..
      .. .. D7 E7 E7 B7 A7 A7 B7 E7 E7 C7 E7 E7 D7 E7 E7 B7 A7 B7 A7 E7 E7 A7 .. ..
      .. .. .. .. .. .. .. .. C7 .. .. D7 .. .. B7 .. .. B7 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. B7 .. .. A7 .. .. C7 .. .. B7 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. B7 .. .. B7 .. .. D7 .. .. B7 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. A7 E7 E7 A7 E7 E7 D7 E7 E7 D7 .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Under braziers
    tileset: royal
    collision: solid
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. G7 G7 .. .. .. .. .. .. .. .. .. .. G7 G7 .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Walls
    tileset: royal
    tiles: |
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 C1 H6 F8 A9 B3 B3 B3 H6 D8 G8 B9 E1 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 C3 .. .. .. .. .. .. .. .. .. .. A3 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 C3 .. A10 B10 .. A10 B10 .. A10 B10 .. A3 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 C3 .. A11 B11 .. A11 B11 .. A11 B11 .. A3 A1 A1 A1 A1 A1 A1 A1
      A1 C1 H6 B8 E8 H8 A8 C5 .. A12 B12 .. A12 B12 .. A12 B12 .. A5 B9 H6 F8 A9 B8 E1 A1
      A1 C3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 A1
      A1 C3 .. A10 B10 .. A10 B10 .. F10 H10 .. A10 B10 .. F10 H10 .. A10 B10 .. A10 B10 .. A3 A1
      A1 C3 .. A11 B11 .. A11 B11 .. F11 H11 .. A11 B11 .. F11 H11 .. A11 B11 .. A11 B11 .. A3 A1
      A1 C3 .. A12 B12 .. A12 B12 .. F12 H12 .. A12 B12 .. F12 H12 .. A12 B12 .. A12 B12 .. A3 A1
      A1 C3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 A1
      A1 C3 .. A10 B10 .. F4 D5 .. A10 B10 .. .. .. .. A10 B10 .. F4 D5 .. A10 B10 .. A3 A1
      A1 C3 .. A11 B11 .. A3 C3 .. A11 B11 .. .. .. .. A11 B11 .. A3 C3 .. A11 B11 .. A3 A1
      A1 C3 .. A12 B12 .. A5 C5 .. A12 B12 .. .. .. .. A12 B12 .. A5 C5 .. A12 B12 .. A3 A1
      A1 C3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 A1
      A1 C3 .. A10 B10 .. .. .. .. F10 H10 .. A10 B10 .. F10 H10 .. .. .. .. A10 B10 .. A3 A1
      A1 C3 .. A11 B11 .. .. .. .. F11 H11 .. A11 B11 .. F11 H11 .. .. .. .. A11 B11 .. A3 A1
      A1 C3 .. A12 B12 .. .. .. .. F12 H12 .. A12 B12 .. F12 H12 .. .. .. .. A12 B12 .. A3 A1
      A1 C3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 A1
      A1 B1 D2 D2 D2 D2 D2 D5 .. A10 B10 .. A10 B10 .. A10 B10 .. F4 D2 D2 D2 D2 D2 D1 A1
      A1 A1 A1 A1 A1 A1 A1 C3 .. A11 B11 .. A11 B11 .. A11 B11 .. A3 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 C3 .. A12 B12 .. A12 B12 .. A12 B12 .. A3 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 C3 .. .. .. .. .. .. .. .. .. .. A3 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 B1 D2 D2 D2 D2 D2 D2 D2 D2 D2 D2 D1 A1 A1 A1 A1 A1 A1 A1
      A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1
  - type: objects
    name: Fittings
    objects:
      - {type: actor, id: 2, actor: exit, x: 200, y: 40}
      - {type: actor, id: 3, actor: torch, x: 136, y: 40}
      - {type: actor, id: 4, actor: torch, x: 232, y: 40}
      - {type: actor, id: 5, actor: torch, x: 40, y: 104}
      - {type: actor, id: 6, actor: torch, x: 328, y: 104}
      - {type: actor, id: 7, actor: cursed well, x: 200, y: 216}
      - {type: actor, id: 8, actor: brazier, x: 104, y: 280}
      - {type: actor, id: 9, actor: brazier, x: 120, y: 280}
      - {type: actor, id: 10, actor: brazier, x: 296, y: 280}
      - {type: actor, id: 11, actor: brazier, x: 312, y: 280}
  - type: objects
    name: Dust and explorer
    objects:
      - {type: actor, id: 1, actor: explorer, x: 200, y: 56, facing: down}
      - {type: actor, id: 36, actor: dust, x: 136, y: 56}
      - {type: actor, id: 37, actor: dust, x: 152, y: 56}
      - {type: actor, id: 38, actor: dust, x: 168, y: 56}
      - {type: actor, id: 39, actor: dust, x: 184, y: 56}
      - {type: actor, id: 40, actor: dust, x: 216, y: 56}
      - {type: actor, id: 41, actor: dust, x: 232, y: 56}
      - {type: actor, id: 42, actor: dust, x: 248, y: 56}
      - {type: actor, id: 43, actor: dust, x: 264, y: 56}
      - {type: actor, id: 44, actor: dust, x: 280, y: 56}
      - {type: actor, id: 45, actor: dust, x: 136, y: 72}
      - {type: actor, id: 46, actor: dust, x: 184, y: 72}
      - {type: actor, id: 47, actor: dust, x: 232, y: 72}
      - {type: actor, id: 48, actor: dust, x: 280, y: 72}
      - {type: actor, id: 49, actor: dust, x: 136, y: 88}
      - {type: actor, id: 50, actor: dust, x: 184, y: 88}
      - {type: actor, id: 51, actor: dust, x: 232, y: 88}
      - {type: actor, id: 52, actor: dust, x: 280, y: 88}
      - {type: actor, id: 53, actor: dust, x: 136, y: 104}
      - {type: actor, id: 54, actor: dust, x: 184, y: 104}
      - {type: actor, id: 55, actor: dust, x: 232, y: 104}
      - {type: actor, id: 56, actor: dust, x: 280, y: 104}
      - {type: actor, id: 57, actor: dust, x: 40, y: 120}
      - {type: actor, id: 58, actor: dust, x: 56, y: 120}
      - {type: actor, id: 59, actor: dust, x: 72, y: 120}
      - {type: actor, id: 60, actor: dust, x: 88, y: 120}
      - {type: actor, id: 61, actor: dust, x: 104, y: 120}
      - {type: actor, id: 62, actor: dust, x: 120, y: 120}
      - {type: actor, id: 63, actor: dust, x: 136, y: 120}
      - {type: actor, id: 64, actor: dust, x: 152, y: 120}
      - {type: actor, id: 65, actor: dust, x: 168, y: 120}
      - {type: actor, id: 66, actor: dust, x: 184, y: 120}
      - {type: actor, id: 67, actor: dust, x: 200, y: 120}
      - {type: actor, id: 68, actor: dust, x: 216, y: 120}
      - {type: actor, id: 69, actor: dust, x: 232, y: 120}
      - {type: actor, id: 70, actor: dust, x: 248, y: 120}
      - {type: actor, id: 71, actor: dust, x: 264, y: 120}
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
      - {type: actor, id: 110, actor: dust, x: 152, y: 184}
      - {type: actor, id: 111, actor: dust, x: 168, y: 184}
      - {type: actor, id: 112, actor: dust, x: 184, y: 184}
      - {type: actor, id: 113, actor: dust, x: 200, y: 184}
      - {type: actor, id: 114, actor: dust, x: 216, y: 184}
      - {type: actor, id: 115, actor: dust, x: 232, y: 184}
      - {type: actor, id: 116, actor: dust, x: 248, y: 184}
      - {type: actor, id: 117, actor: dust, x: 264, y: 184}
      - {type: actor, id: 118, actor: dust, x: 280, y: 184}
      - {type: actor, id: 119, actor: dust, x: 296, y: 184}
      - {type: actor, id: 120, actor: dust, x: 312, y: 184}
      - {type: actor, id: 121, actor: dust, x: 328, y: 184}
      - {type: actor, id: 122, actor: dust, x: 344, y: 184}
      - {type: actor, id: 123, actor: dust, x: 360, y: 184}
      - {type: actor, id: 124, actor: dust, x: 376, y: 184}
      - {type: actor, id: 125, actor: dust, x: 40, y: 200}
      - {type: actor, id: 126, actor: dust, x: 88, y: 200}
      - {type: actor, id: 127, actor: dust, x: 136, y: 200}
      - {type: actor, id: 128, actor: dust, x: 184, y: 200}
      - {type: actor, id: 129, actor: dust, x: 232, y: 200}
      - {type: actor, id: 130, actor: dust, x: 280, y: 200}
      - {type: actor, id: 131, actor: dust, x: 328, y: 200}
      - {type: actor, id: 132, actor: dust, x: 376, y: 200}
      - {type: actor, id: 133, actor: dust, x: 40, y: 216}
      - {type: actor, id: 134, actor: dust, x: 88, y: 216}
      - {type: actor, id: 135, actor: dust, x: 136, y: 216}
      - {type: actor, id: 136, actor: dust, x: 184, y: 216}
      - {type: actor, id: 137, actor: dust, x: 232, y: 216}
      - {type: actor, id: 138, actor: dust, x: 280, y: 216}
      - {type: actor, id: 139, actor: dust, x: 328, y: 216}
      - {type: actor, id: 140, actor: dust, x: 376, y: 216}
      - {type: actor, id: 141, actor: dust, x: 40, y: 232}
      - {type: actor, id: 142, actor: dust, x: 88, y: 232}
      - {type: actor, id: 143, actor: dust, x: 136, y: 232}
      - {type: actor, id: 144, actor: dust, x: 184, y: 232}
      - {type: actor, id: 145, actor: dust, x: 232, y: 232}
      - {type: actor, id: 146, actor: dust, x: 280, y: 232}
      - {type: actor, id: 147, actor: dust, x: 328, y: 232}
      - {type: actor, id: 148, actor: dust, x: 376, y: 232}
      - {type: actor, id: 149, actor: dust, x: 40, y: 248}
      - {type: actor, id: 150, actor: dust, x: 56, y: 248}
      - {type: actor, id: 151, actor: dust, x: 72, y: 248}
      - {type: actor, id: 152, actor: dust, x: 88, y: 248}
      - {type: actor, id: 153, actor: dust, x: 136, y: 248}
      - {type: actor, id: 154, actor: dust, x: 152, y: 248}
      - {type: actor, id: 155, actor: dust, x: 168, y: 248}
      - {type: actor, id: 156, actor: dust, x: 184, y: 248}
      - {type: actor, id: 157, actor: dust, x: 200, y: 248}
      - {type: actor, id: 158, actor: dust, x: 216, y: 248}
      - {type: actor, id: 159, actor: dust, x: 232, y: 248}
      - {type: actor, id: 160, actor: dust, x: 248, y: 248}
      - {type: actor, id: 161, actor: dust, x: 264, y: 248}
      - {type: actor, id: 162, actor: dust, x: 280, y: 248}
      - {type: actor, id: 163, actor: dust, x: 328, y: 248}
      - {type: actor, id: 164, actor: dust, x: 344, y: 248}
      - {type: actor, id: 165, actor: dust, x: 360, y: 248}
      - {type: actor, id: 166, actor: dust, x: 376, y: 248}
      - {type: actor, id: 167, actor: dust, x: 40, y: 264}
      - {type: actor, id: 168, actor: dust, x: 88, y: 264}
      - {type: actor, id: 169, actor: dust, x: 184, y: 264}
      - {type: actor, id: 170, actor: dust, x: 232, y: 264}
      - {type: actor, id: 171, actor: dust, x: 328, y: 264}
      - {type: actor, id: 172, actor: dust, x: 376, y: 264}
      - {type: actor, id: 173, actor: dust, x: 40, y: 280}
      - {type: actor, id: 174, actor: dust, x: 88, y: 280}
      - {type: actor, id: 175, actor: dust, x: 184, y: 280}
      - {type: actor, id: 176, actor: dust, x: 232, y: 280}
      - {type: actor, id: 177, actor: dust, x: 328, y: 280}
      - {type: actor, id: 178, actor: dust, x: 376, y: 280}
      - {type: actor, id: 179, actor: dust, x: 40, y: 296}
      - {type: actor, id: 180, actor: dust, x: 88, y: 296}
      - {type: actor, id: 181, actor: dust, x: 184, y: 296}
      - {type: actor, id: 182, actor: dust, x: 232, y: 296}
      - {type: actor, id: 183, actor: dust, x: 328, y: 296}
      - {type: actor, id: 184, actor: dust, x: 376, y: 296}
      - {type: actor, id: 185, actor: dust, x: 40, y: 312}
      - {type: actor, id: 186, actor: dust, x: 56, y: 312}
      - {type: actor, id: 187, actor: dust, x: 72, y: 312}
      - {type: actor, id: 188, actor: dust, x: 88, y: 312}
      - {type: actor, id: 189, actor: dust, x: 136, y: 312}
      - {type: actor, id: 190, actor: dust, x: 152, y: 312}
      - {type: actor, id: 191, actor: dust, x: 168, y: 312}
      - {type: actor, id: 192, actor: dust, x: 184, y: 312}
      - {type: actor, id: 193, actor: dust, x: 200, y: 312}
      - {type: actor, id: 194, actor: dust, x: 216, y: 312}
      - {type: actor, id: 195, actor: dust, x: 232, y: 312}
      - {type: actor, id: 196, actor: dust, x: 248, y: 312}
      - {type: actor, id: 197, actor: dust, x: 264, y: 312}
      - {type: actor, id: 198, actor: dust, x: 280, y: 312}
      - {type: actor, id: 199, actor: dust, x: 328, y: 312}
      - {type: actor, id: 200, actor: dust, x: 344, y: 312}
      - {type: actor, id: 201, actor: dust, x: 360, y: 312}
      - {type: actor, id: 202, actor: dust, x: 376, y: 312}
      - {type: actor, id: 203, actor: dust, x: 136, y: 328}
      - {type: actor, id: 204, actor: dust, x: 184, y: 328}
      - {type: actor, id: 205, actor: dust, x: 232, y: 328}
      - {type: actor, id: 206, actor: dust, x: 280, y: 328}
      - {type: actor, id: 207, actor: dust, x: 136, y: 344}
      - {type: actor, id: 208, actor: dust, x: 184, y: 344}
      - {type: actor, id: 209, actor: dust, x: 232, y: 344}
      - {type: actor, id: 210, actor: dust, x: 280, y: 344}
      - {type: actor, id: 211, actor: dust, x: 136, y: 360}
      - {type: actor, id: 212, actor: dust, x: 184, y: 360}
      - {type: actor, id: 213, actor: dust, x: 232, y: 360}
      - {type: actor, id: 214, actor: dust, x: 280, y: 360}
      - {type: actor, id: 215, actor: dust, x: 136, y: 376}
      - {type: actor, id: 216, actor: dust, x: 152, y: 376}
      - {type: actor, id: 217, actor: dust, x: 168, y: 376}
      - {type: actor, id: 218, actor: dust, x: 184, y: 376}
      - {type: actor, id: 219, actor: dust, x: 200, y: 376}
      - {type: actor, id: 220, actor: dust, x: 216, y: 376}
      - {type: actor, id: 221, actor: dust, x: 232, y: 376}
      - {type: actor, id: 222, actor: dust, x: 248, y: 376}
      - {type: actor, id: 223, actor: dust, x: 264, y: 376}
      - {type: actor, id: 224, actor: dust, x: 280, y: 376}
  - type: objects
    name: Tombs and mummies
    objects:
      - {type: actor, id: 12, actor: tomb, x: 160, y: 88, overrides: {state: gold}}
      - {type: actor, id: 13, actor: tomb, x: 208, y: 88, overrides: {state: charm}}
      - {type: actor, id: 14, actor: tomb, x: 256, y: 88, overrides: {state: gold}}
      - {type: actor, id: 15, actor: tomb, x: 64, y: 152, overrides: {state: diamond}}
      - {type: actor, id: 16, actor: tomb, x: 112, y: 152, overrides: {state: mummy}}
      - {type: actor, id: 17, actor: tomb, x: 208, y: 152, overrides: {state: ankh}}
      - {type: actor, id: 18, actor: tomb, x: 304, y: 152, overrides: {state: mummy}}
      - {type: actor, id: 19, actor: tomb, x: 352, y: 152, overrides: {state: diamond}}
      - {type: actor, id: 20, actor: tomb, x: 64, y: 216, overrides: {state: gold}}
      - {type: actor, id: 21, actor: tomb, x: 160, y: 216}
      - {type: actor, id: 22, actor: tomb, x: 256, y: 216, overrides: {state: charm}}
      - {type: actor, id: 23, actor: tomb, x: 352, y: 216, overrides: {state: gold}}
      - {type: actor, id: 24, actor: tomb, x: 64, y: 280, overrides: {state: diamond}}
      - {type: actor, id: 25, actor: tomb, x: 208, y: 280, overrides: {state: gold}}
      - {type: actor, id: 26, actor: tomb, x: 352, y: 280, overrides: {state: diamond}}
      - {type: actor, id: 27, actor: tomb, x: 160, y: 344, overrides: {state: mummy}}
      - {type: actor, id: 28, actor: tomb, x: 208, y: 344, overrides: {state: key}}
      - {type: actor, id: 29, actor: tomb, x: 256, y: 344, overrides: {state: diamond}}
      - {type: actor, id: 30, actor: mummy, x: 40, y: 120, facing: down}
      - {type: actor, id: 31, actor: mummy, x: 376, y: 120, facing: down}
      - {type: actor, id: 32, actor: jackal, x: 136, y: 376, facing: down}
      - {type: actor, id: 33, actor: jackal, x: 40, y: 248, facing: down}
      - {type: actor, id: 34, actor: pharaoh, x: 280, y: 376, facing: down}
      - {type: actor, id: 35, actor: pharaoh, x: 376, y: 248, facing: down}
