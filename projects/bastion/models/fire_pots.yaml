format: 1
extends: bombard_3
colors: {wood: "#8a5a32"}
remove: [gun]
bones:
  - {name: crew, parent: deck, motion: aims}
parts:
  - {type: cylinder, name: table, bone: crew, at: [0, 8, 0], size: [170, 16, 170], color: wood}
  - {type: model, name: thrower, bone: crew, at: [0, -18, 8], model: pot_thrower, scale: 112}
  - {type: model, name: pots, at: [100, 34, 72], model: fire_pot, scale: 150, mirror: true}
  - type: model
    name: pots
    bone: deck
    at: [76, 52, -66]
    model: fire_pot
    scale: 130
    mirror: true
