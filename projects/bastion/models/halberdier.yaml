format: 1
extends: knight
fight: thrust
build: {size: 82, bulk: 96}
remove: [shield, cape, badge]
parts:
  - type: lathe
    name: helmet
    bone: head
    at: [0, 40, 0]
    turn: [-10, 0, 0]
    profile: [[0, 2], [42, -2], [31, 8], [26, 24], [0, 34]]
    depth: 118
    color: steel
    metal: 80
  - {type: ball, name: comb, bone: head, at: [0, 68, -4], size: [9, 36, 58], color: side}
  - type: ball
    name: pauldrons
    bone: arm_l
    at: [3, 0, 0]
    size: [32, 32, 32]
    color: side
    mirror: true
  - {type: model, name: weapon, bone: hand_r, model: halberd}
