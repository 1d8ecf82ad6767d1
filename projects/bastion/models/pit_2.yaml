format: 1
extends: pit_1
parts:
  - {type: model, name: kegs, at: [0, 10, 46], model: powder_keg, scale: 120, around: 3}
  - {type: model, name: top keg, at: [0, 86, 0], model: powder_keg, scale: 130}
  - type: model
    name: stakes
    at: [0, 0, 96]
    turn: [22, 0, 0]
    model: stake
    scale: 60
    around: 8
  - {type: lathe, name: powder, at: [70, 10, 54], profile: [[30, 0], [0, 28]], color: powder}
