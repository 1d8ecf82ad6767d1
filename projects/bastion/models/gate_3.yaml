format: 1
extends: gate_2
colors: {copper: "#d9803e"}
remove: [piers]
bones:
  - {name: winch, at: [0, 226, 0]}
parts:
  - type: lathe
    name: towers
    at: [78, 0, 14]
    profile: [[56, 20], [46, 210], [56, 218], [56, 244], [0, 244]]
    sides: 8
    color: granite
    mirror: true
  - type: lathe
    name: domes
    at: [78, 244, 14]
    profile: [[50, 0], [40, 28], [0, 50]]
    sides: 8
    color: copper
    metal: 70
    mirror: true
  - type: box
    name: slits
    at: [78, 170, 58]
    size: [14, 36, 8]
    round: 0
    color: ember
    glow: 100
    mirror: true
  - {type: model, name: wheels, at: [0, 164, 60], model: gear, scale: 62}
  - type: lathe
    name: bands
    at: [78, 0, 14]
    profile: [[58, 216], [59, 218], [59, 230], [58, 232]]
    sides: 8
    color: side
    mirror: true
