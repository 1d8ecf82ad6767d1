format: 1
colors: {powder: "#34303c"}
parts:
  - {type: model, name: ground, model: war_ground}
  - {type: model, name: kegs, at: [0, 10, -10], model: powder_keg, scale: 150}
  - {type: lathe, name: powder, at: [60, 10, 54], profile: [[36, 0], [0, 32]], color: powder}
  - type: model
    name: stakes
    at: [-70, 4, 50]
    turn: [10, 0, 14]
    model: stake
    scale: 60
    copies: 2
    step: [24, 0, 24]
