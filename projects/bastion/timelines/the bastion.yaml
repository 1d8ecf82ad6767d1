# The last shot of the opening, and the backdrop of the title.
format: 1
length: 60000
tracks:
  - type: set
    keys:
      - {at: 0, map: meadow, land: meadow, castle: crown_castle, still: true}
  - type: camera3d
    keys:
      - {at: 0, x: 742, y: 318, height: 52, distance: 510, pitch: 21, yaw: -10, lens: 42}
  - type: model
    model: longbows
    keys:
      - {at: 0, x: 766, y: 268, height: 3}
  - type: model
    model: lion_knight
    keys:
      - {at: 0, x: 812, y: 362}
    facing:
      - {at: 0, facing: -40}
  - type: model
    model: paladin
    keys:
      - {at: 0, x: 848, y: 350}
    facing:
      - {at: 0, facing: -35}
  - type: model
    model: halberdier
    keys:
      - {at: 0, x: 782, y: 358}
    facing:
      - {at: 0, facing: -45}
