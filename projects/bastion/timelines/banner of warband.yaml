format: 1
length: 2400
tracks:
  - type: set
    keys:
      - {at: 0, map: dunes, land: desert, castle: warband_castle, color: "#a82f35", trim: "#e8dcc0"}
  - type: camera3d
    keys:
      - {at: 0, x: 490, y: 328, height: 30, distance: 370, pitch: 20, yaw: -16, lens: 42}
      - {at: 2400, x: 490, y: 328, height: 30, distance: 315, pitch: 17, yaw: 4, lens: 42}
  - type: model
    model: dread_drum
    color: "#a82f35"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 426, y: 296, height: 3}
  - type: model
    model: ogre_pit
    color: "#a82f35"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 534, y: 236, height: 3}
  - type: model
    model: headhunters
    color: "#a82f35"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 590, y: 292, height: 3}
  - type: model
    model: ogre
    color: "#a82f35"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 520, y: 345}
  - type: model
    model: dire_wolf
    color: "#a82f35"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 462, y: 352}
  - type: model
    model: tusked_chief
    color: "#a82f35"
    trim: "#e8dcc0"
    keys:
      - {at: 0, x: 490, y: 340}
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
      - {at: 0, text: "{text:side.warband}"}
    position:
      - {at: 0, x: 480, y: 432}
