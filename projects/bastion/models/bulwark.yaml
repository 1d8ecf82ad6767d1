format: 1
colors: {slate: "#5a5866", granite: "#8c8a96", steel: "#b4c0d4", copper: "#d9803e"}
parts:
  - {type: model, name: base, model: forge_base}
  - type: lathe
    name: wall
    profile: [[134, 20], [120, 210], [136, 220], [136, 240], [0, 240]]
    sides: 4
    color: slate
    fade: granite
  - type: model
    name: shields
    at: [0, 116, 100]
    turn: [-5, 0, 0]
    model: great_shield
    scale: 112
    around: 4
  - type: box
    name: battlements
    at: [76, 256, 76]
    size: [50, 48, 50]
    round: 5
    color: steel
    metal: 60
    around: 4
  - type: cylinder
    name: spikes
    at: [76, 298, 76]
    size: [30, 40, 30]
    round: 0
    taper: 0
    sides: 4
    color: copper
    metal: 70
    around: 4
  - type: lathe
    name: cupola
    at: [0, 240, 0]
    profile: [[62, 0], [52, 34], [0, 56]]
    sides: 8
    color: copper
    metal: 70
