format: 1
extends: briar_1
parts:
  - type: model
    name: canes
    at: [0, -4, 54]
    turn: [0, 24, 0]
    model: briar
    scale: 64
    around: 5
  - type: ball
    name: leaves
    at: [0, 4, 30]
    size: [56, 26, 56]
    color: "#2c6a3c"
    fade: leaves
    around: 3
