format: 1
extends: pit_1
remove: [powder]
parts:
  - {type: model, name: kegs, at: [0, 10, 46], model: powder_keg, scale: 130, around: 3}
  - {type: model, name: top keg, at: [0, 92, 0], model: powder_keg, scale: 145}
  - type: model
    name: stakes
    at: [0, 0, 96]
    turn: [22, 0, 0]
    model: stake
    scale: 60
    around: 8
