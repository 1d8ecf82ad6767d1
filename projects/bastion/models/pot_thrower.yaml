format: 1
extends: catapult
remove: [front wheels, back wheels]
parts:
  - type: model
    name: boulder
    bone: arm
    at: [0, 66, -96]
    turn: [22, 0, 0]
    model: fire_pot
    scale: 150
