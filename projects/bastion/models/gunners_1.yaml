format: 1
extends: forge_keep
colors: {flame: "#ffe870"}
bones:
  - {name: turret, parent: deck, at: [0, 8, 0], motion: aims}
parts:
  - {type: model, name: gunner, bone: turret, at: [0, 2, 0], model: gunner, scale: 98}
  - type: box
    name: parapet
    bone: deck
    at: [0, 20, 88]
    size: [54, 28, 20]
    round: 3
    color: granite
    around: 8
  - type: ball
    name: lamp
    bone: deck
    at: [66, 50, 60]
    size: [24, 30, 24]
    color: flame
    glow: 100
