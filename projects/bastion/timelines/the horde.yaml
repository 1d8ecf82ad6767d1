format: 1
length: 6500
tracks:
  - type: set
    keys:
      - {at: 0, map: ford, land: swamp, castle: grove_castle, color: "#3f9a4f", trim: "#e6d9a8"}
  - type: camera3d
    keys:
      - {at: 0, x: 120, y: 105, height: 22, distance: 450, pitch: 25, yaw: 18, lens: 42}
      - {at: 6500, x: 215, y: 125, height: 34, distance: 440, pitch: 18, yaw: 42, lens: 42}
  - type: model
    model: wolf_rider
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 251, y: 157}
      - {at: 577, x: 271, y: 161}
      - {at: 1549, x: 306, y: 162}
      - {at: 2611, x: 344, y: 158}
      - {at: 3556, x: 378, y: 159}
      - {at: 4426, x: 408, y: 168}
      - {at: 5274, x: 434, y: 184}
      - {at: 6138, x: 456, y: 206}
      - {at: 6500, x: 467, y: 214}
  - type: model
    model: goblin
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 210, y: 130}
      - {at: 1408, x: 241, y: 145}
      - {at: 2621, x: 271, y: 152}
      - {at: 3918, x: 305, y: 153}
      - {at: 5333, x: 344, y: 149}
      - {at: 6500, x: 376, y: 150}
  - type: model
    model: goblin
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 186, y: 135}
      - {at: 811, x: 205, y: 148}
      - {at: 2037, x: 237, y: 163}
      - {at: 3250, x: 271, y: 170}
      - {at: 4547, x: 307, y: 171}
      - {at: 5962, x: 344, y: 167}
      - {at: 6500, x: 358, y: 167}
  - type: model
    model: orc
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 169, y: 105}
      - {at: 648, x: 186, y: 113}
      - {at: 1922, x: 212, y: 133}
      - {at: 3148, x: 241, y: 146}
      - {at: 4362, x: 271, y: 153}
      - {at: 5658, x: 305, y: 154}
      - {at: 6500, x: 328, y: 152}
  - type: model
    model: orc
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 137, y: 112}
      - {at: 459, x: 147, y: 114}
      - {at: 1685, x: 176, y: 127}
      - {at: 2959, x: 205, y: 148}
      - {at: 4185, x: 237, y: 163}
      - {at: 5399, x: 271, y: 170}
      - {at: 6500, x: 300, y: 171}
  - type: model
    model: shaman
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 105, y: 95}
      - {at: 1718, x: 153, y: 102}
      - {at: 2944, x: 183, y: 117}
      - {at: 4218, x: 211, y: 136}
      - {at: 5445, x: 240, y: 150}
      - {at: 6500, x: 268, y: 156}
  - type: model
    model: troll
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 58, y: 103}
      - {at: 469, x: 70, y: 101}
      - {at: 2210, x: 117, y: 101}
      - {at: 3496, x: 150, y: 108}
      - {at: 4722, x: 180, y: 122}
      - {at: 5996, x: 208, y: 142}
      - {at: 6500, x: 220, y: 148}
  - type: model
    model: goblin
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 17, y: 115}
      - {at: 2025, x: 70, y: 108}
      - {at: 3766, x: 115, y: 108}
      - {at: 5051, x: 147, y: 114}
      - {at: 6500, x: 181, y: 131}
  - type: model
    model: mire_king
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: -40, y: 112}
      - {at: 741, x: -20, y: 110}
      - {at: 4099, x: 70, y: 99}
      - {at: 5840, x: 117, y: 99}
      - {at: 6500, x: 134, y: 103}
  - type: model
    model: bat
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 20, y: 70, height: 42}
      - {at: 6500, x: 320, y: 140, height: 50}
  - type: model
    model: bat
    color: "#b8402e"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: -30, y: 125, height: 50}
      - {at: 6500, x: 270, y: 195, height: 58}
