format: 1
length: 2400
tracks:
  - type: set
    keys:
      - {at: 0, map: cinder, land: volcanic, castle: forge_castle, color: "#b5532a", trim: "#d9c48a"}
  - type: camera3d
    keys:
      - {at: 0, x: 722, y: 356, height: 30, distance: 370, pitch: 20, yaw: -16, lens: 42}
      - {at: 2400, x: 722, y: 356, height: 30, distance: 315, pitch: 17, yaw: 4, lens: 42}
  - type: model
    model: organ_gun
    color: "#b5532a"
    trim: "#d9c48a"
    keys:
      - {at: 0, x: 662, y: 312, height: 3}
  - type: model
    model: great_forge
    color: "#b5532a"
    trim: "#d9c48a"
    keys:
      - {at: 0, x: 774, y: 284, height: 3}
  - type: model
    model: earthshaker
    color: "#b5532a"
    trim: "#d9c48a"
    keys:
      - {at: 0, x: 682, y: 236, height: 3}
  - type: model
    model: anvil_queen
    color: "#b5532a"
    trim: "#d9c48a"
    keys:
      - {at: 0, x: 722, y: 368}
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
      - {at: 0, text: "{text:side.forge}"}
    position:
      - {at: 0, x: 480, y: 432}
