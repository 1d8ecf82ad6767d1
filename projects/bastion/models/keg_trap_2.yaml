format: 1
extends: keg_trap_1
parts:
  - {type: lathe, name: dirt, profile: [[76, 0], [58, 10], [0, 14]], smooth: true, color: "#5a4430"}
  - {type: model, name: kegs, at: [30, -20, 0], turn: [10, 0, -14], model: powder_keg, mirror: true}
