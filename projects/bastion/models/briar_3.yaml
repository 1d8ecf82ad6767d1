format: 1
extends: briar_2
parts:
  - type: model
    name: canes
    at: [0, -4, 68]
    turn: [0, 24, 0]
    model: briar
    scale: 70
    around: 6
  - {type: model, name: heart, model: briar, scale: 80}
