format: 1
colors: {slate: "#5a5866", granite: "#8c8a96", copper: "#d9803e", ember: "#ff8a20", flame: "#ffe870"}
parts:
  - {type: lathe, name: plinth, profile: [[232, 0], [222, 30], [0, 30]], sides: 8, color: slate}
  - {type: lathe, name: wall, profile: [[206, 30], [186, 150]], sides: 8, color: granite}
  - type: lathe
    name: ledge
    profile: [[186, 140], [202, 146], [202, 164], [0, 164]]
    sides: 8
    color: side
  - type: box
    name: battlements
    at: [0, 180, 172]
    size: [76, 40, 28]
    round: 4
    color: granite
    around: 8
  - type: lathe
    name: keep
    at: [0, 0, -10]
    profile: [[132, 160], [116, 290], [130, 296], [130, 312]]
    sides: 8
    color: granite
  - type: lathe
    name: dome
    at: [0, 312, -10]
    profile: [[126, 0], [106, 54], [56, 92], [0, 102]]
    sides: 8
    color: copper
    metal: 70
  - {type: model, name: chimneys, at: [122, 160, -96], model: chimney, scale: 230, mirror: true}
  - type: plate
    name: arch
    at: [0, 20, 186]
    outline: [[0, 0], [78, 0], [70, 112], [40, 146], [0, 146], [-40, 146], [-70, 112], [-78, 0]]
    thickness: 44
    bevel: 4
    color: slate
  - type: box
    name: furnace
    at: [0, 78, 208]
    size: [96, 112, 6]
    round: 0
    color: ember
    fade: flame
    glow: 100
  - {type: model, name: grate, at: [0, 22, 214], model: portcullis, scale: 92}
  - type: model
    name: vents
    at: [132, 90, 132]
    turn: [0, 45, 0]
    model: vent
    scale: 130
    around: 4
  - {type: model, name: crest, at: [0, 244, 112], model: gear, scale: 105}
  - {type: model, name: banner, at: [0, 400, -10], model: banner, scale: 85}
