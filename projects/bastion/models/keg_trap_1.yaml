format: 1
parts:
  - {type: lathe, name: dirt, profile: [[60, 0], [44, 10], [0, 14]], smooth: true, color: "#5a4430"}
  - {type: model, name: kegs, at: [0, -22, 0], turn: [14, 0, 10], model: powder_keg}
