format: 1
extends: knight
build: {size: 90, bulk: 110}
colors: {steel: "#e4eaf6"}
parts:
  - {type: model, name: helmet, bone: head, model: great_helm}
  - type: limb
    name: plume
    bone: head
    at: [0, 60, 0]
    to: [0, -8, -44]
    bend: [0, 24, 0]
    radii: [5, 12, 10, 2]
    color: side
    sway: 100
  - type: ball
    name: pauldrons
    bone: arm_l
    at: [5, 5, 0]
    turn: [0, 0, -24]
    size: [40, 30, 38]
    color: gold
    metal: 80
    mirror: true
  - type: model
    name: weapon
    bone: hand_r
    model: hammer
    scale: 120
    colors: {steel: "#f5c542", gold: "#ffffff"}
