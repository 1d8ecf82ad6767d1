format: 1
length: 2400
tracks:
  - type: set
    keys:
      - {at: 0, map: meadow, land: meadow, castle: crown_castle}
  - type: camera3d
    keys:
      - {at: 0, x: 704, y: 278, height: 30, distance: 370, pitch: 20, yaw: -16, lens: 42}
      - {at: 2400, x: 704, y: 278, height: 30, distance: 315, pitch: 17, yaw: 4, lens: 42}
  - type: model
    model: longbows
    keys:
      - {at: 0, x: 654, y: 200, height: 3}
  - type: model
    model: archmage
    keys:
      - {at: 0, x: 766, y: 268, height: 3}
  - type: model
    model: paladins
    keys:
      - {at: 0, x: 582, y: 168, height: 3}
  - type: model
    model: paladin
    keys:
      - {at: 0, x: 680, y: 262}
  - type: model
    model: halberdier
    keys:
      - {at: 0, x: 728, y: 268}
  - type: model
    model: lion_knight
    keys:
      - {at: 0, x: 704, y: 290}
    facing:
      - {at: 0, facing: -15}
    animation:
      - {at: 0}
      - {at: 900, animation: fight}
      - {at: 1800}
  - type: text
    themed: true
    fade: 250
    align: center
    wrap: 880
    scale: 5
    color: 8
    shadow: true
    keys:
      - {at: 0, text: "{text:side.crown}"}
    position:
      - {at: 0, x: 480, y: 432}
