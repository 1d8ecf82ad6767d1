format: 1
length: 2400
tracks:
  - type: set
    keys:
      - {at: 0, map: frostpass, land: snow, castle: storm_castle, color: "#7a55c8", trim: "#9fe4ff"}
  - type: camera3d
    keys:
      - {at: 0, x: 722, y: 291, height: 30, distance: 370, pitch: 20, yaw: 16, lens: 42}
      - {at: 2400, x: 722, y: 291, height: 30, distance: 315, pitch: 17, yaw: -4, lens: 42}
  - type: model
    model: phoenix_roost
    color: "#7a55c8"
    trim: "#9fe4ff"
    keys:
      - {at: 0, x: 678, y: 240, height: 3}
  - type: model
    model: thunderhead
    color: "#7a55c8"
    trim: "#9fe4ff"
    keys:
      - {at: 0, x: 758, y: 240, height: 3}
  - type: model
    model: glacier
    color: "#7a55c8"
    trim: "#9fe4ff"
    keys:
      - {at: 0, x: 726, y: 140, height: 3}
  - type: model
    model: stormcaller
    color: "#7a55c8"
    trim: "#9fe4ff"
    keys:
      - {at: 0, x: 722, y: 303}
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
      - {at: 0, text: "{text:side.storm}"}
    position:
      - {at: 0, x: 480, y: 432}
