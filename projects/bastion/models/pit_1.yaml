format: 1
parts:
  - {type: model, name: ground, model: war_ground}
  - {type: model, name: kegs, at: [-8, 10, -10], model: powder_keg, scale: 175}
  - type: model
    name: powder
    at: [62, 36, 6]
    turn: [90, 20, 0]
    model: keg
    scale: 80
    colors: {wood: "#d09c58"}
  - type: model
    name: stakes
    at: [-70, 4, 50]
    turn: [10, 0, 14]
    model: stake
    scale: 60
    copies: 2
    step: [24, 0, 24]
