format: 1
extends: keg_trap_1
parts:
  - {type: lathe, name: dirt, profile: [[88, 0], [68, 10], [0, 14]], smooth: true, color: "#5a4430"}
  - type: model
    name: kegs
    at: [0, -18, 36]
    turn: [18, 0, 0]
    model: powder_keg
    scale: 105
    around: 3
