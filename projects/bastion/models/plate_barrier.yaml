format: 1
colors: {slate: "#5a5866", steel: "#b4c0d4"}
parts:
  - {type: box, name: wall, at: [0, 60, 0], size: [190, 120, 50], round: 5, taper: 92, color: slate}
  - type: model
    name: shields
    at: [48, 66, 28]
    model: great_shield
    scale: 80
    mirror: true
    around: 2
  - type: cylinder
    name: spikes
    at: [-72, 134, 0]
    size: [26, 32, 26]
    round: 0
    taper: 0
    sides: 4
    color: steel
    metal: 70
    copies: 4
    step: [48, 0, 0]
