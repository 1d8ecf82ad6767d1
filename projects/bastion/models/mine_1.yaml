format: 1
colors: {slate: "#5a5866", granite: "#8c8a96", wood: "#8a5a32", gold: "#f5c542"}
parts:
  - {type: lathe, name: ground, profile: [[120, 0], [112, 12], [0, 14]], sides: 8, color: slate}
  - type: lathe
    name: hill
    at: [0, 0, -22]
    profile: [[104, 8], [90, 70], [52, 122], [0, 138]]
    sides: 7
    color: slate
    fade: granite
  - {type: box, name: shaft, at: [0, 52, 50], size: [76, 84, 44], round: 0, color: "#1c1418"}
  - {type: box, name: props, at: [46, 54, 72], size: [18, 96, 20], color: wood, mirror: true}
  - {type: box, name: lintel, at: [0, 104, 70], size: [126, 20, 28], color: wood}
  - type: box
    name: nuggets
    at: [46, 116, -14]
    turn: [30, 20, 40]
    size: [30, 30, 30]
    round: 4
    color: gold
    metal: 70
    glow: 25
    mirror: true
  - {type: model, name: cart, at: [0, 8, 90], model: ore_cart, scale: 85}
