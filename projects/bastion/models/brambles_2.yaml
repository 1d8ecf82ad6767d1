format: 1
extends: brambles_1
parts:
  - {type: ball, name: bush, at: [0, 62, 0], size: [124, 130, 124], color: "#2c6a3c", fade: leaves}
  - {type: model, name: canes, at: [0, 6, 62], model: briar, scale: 112, around: 4}
  - type: model
    name: high canes
    at: [0, 76, 14]
    turn: [0, 40, 0]
    model: briar
    scale: 110
    around: 2
