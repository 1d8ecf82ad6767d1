format: 1
extends: militia
build: {size: 105}
colors: {steel: "#b4c0d4"}
remove: [boss]
parts:
  - {type: model, name: cap, bone: head, model: kettle_hat}
  - {type: model, name: shield, bone: hand_l, at: [2, 0, 0], turn: [-14, 4, 10], model: shield}
  - {type: model, name: weapon, bone: hand_r, model: sword}
  - type: ball
    name: pauldrons
    bone: arm_l
    at: [3, 3, 0]
    size: [28, 22, 28]
    color: steel
    metal: 80
    mirror: true
