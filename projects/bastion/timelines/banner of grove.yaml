format: 1
length: 2400
tracks:
  - type: set
    keys:
      - {at: 0, map: amberwood, land: autumn, castle: grove_castle, color: "#3f9a4f", trim: "#e6d9a8"}
  - type: camera3d
    keys:
      - {at: 0, x: 372, y: 384, height: 30, distance: 370, pitch: 20, yaw: 16, lens: 42}
      - {at: 2400, x: 372, y: 384, height: 30, distance: 315, pitch: 17, yaw: -4, lens: 42}
  - type: model
    model: ancients
    color: "#3f9a4f"
    trim: "#e6d9a8"
    keys:
      - {at: 0, x: 382, y: 296, height: 3}
  - type: model
    model: moon_shrine
    color: "#3f9a4f"
    trim: "#e6d9a8"
    keys:
      - {at: 0, x: 450, y: 336, height: 3}
  - type: model
    model: hawks_nest
    color: "#3f9a4f"
    trim: "#e6d9a8"
    keys:
      - {at: 0, x: 298, y: 356, height: 3}
  - type: model
    model: treant_3
    color: "#3f9a4f"
    trim: "#e6d9a8"
    keys:
      - {at: 0, x: 335, y: 392}
  - type: model
    model: bear
    color: "#3f9a4f"
    trim: "#e6d9a8"
    keys:
      - {at: 0, x: 408, y: 398}
  - type: model
    model: stag_rider
    color: "#3f9a4f"
    trim: "#e6d9a8"
    keys:
      - {at: 0, x: 372, y: 396}
    facing:
      - {at: 0, facing: 15}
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
      - {at: 0, text: "{text:side.grove}"}
    position:
      - {at: 0, x: 480, y: 432}
