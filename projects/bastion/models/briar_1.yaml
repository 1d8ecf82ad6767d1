format: 1
colors: {leaves: "#58b23c"}
parts:
  - type: model
    name: canes
    at: [0, -4, 40]
    turn: [0, 24, 0]
    model: briar
    scale: 56
    around: 4
  - type: ball
    name: leaves
    at: [0, 4, 24]
    size: [44, 20, 44]
    color: "#2c6a3c"
    fade: leaves
    around: 3
