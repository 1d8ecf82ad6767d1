# It ends as it starts, since it loops behind the title.
format: 1
length: 24000
tracks:
  - type: set
    keys:
      - {at: 0, map: meadow, land: meadow, castle: crown_castle}
  - type: camera3d
    keys:
      - {at: 0, x: 740, y: 318, height: 52, distance: 500, pitch: 19, yaw: -12, lens: 42, ease: in_out}
      - {at: 12000, x: 740, y: 318, height: 52, distance: 485, pitch: 21, yaw: 0, lens: 42, ease: in_out}
      - {at: 24000, x: 740, y: 318, height: 52, distance: 500, pitch: 19, yaw: -12, lens: 42}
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
