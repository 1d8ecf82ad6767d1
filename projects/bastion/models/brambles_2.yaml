format: 1
extends: brambles_1
parts:
  - type: model
    name: bush
    at: [0, 42, 0]
    model: foliage
    scale: 90
    colors: {leaves: "#1c5a38", tips: "#4a9a44"}
  - type: model
    name: upper bush
    at: [0, 96, 0]
    model: foliage
    scale: 68
    colors: {leaves: "#1c5a38", tips: "#4a9a44"}
  - {type: model, name: canes, at: [0, 6, 62], model: briar, scale: 112, around: 4}
  - type: model
    name: high canes
    at: [0, 76, 14]
    turn: [0, 40, 0]
    model: briar
    scale: 110
    around: 2
