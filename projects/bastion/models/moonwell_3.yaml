format: 1
extends: moonwell_2
bones:
  - {name: deck, at: [0, 150, 0]}
  - {name: moon, parent: deck, at: [0, 112, 0]}
parts:
  - {type: lathe, name: stem, profile: [[62, 10], [40, 60], [62, 110]], color: bark}
  - type: limb
    name: horns
    bone: deck
    at: [76, -60, -16]
    to: [-24, 250, 0]
    bend: [52, 0, 0]
    radii: [20, 16, 11, 3]
    color: moonstone
    mirror: true
  - type: model
    name: leaves
    bone: deck
    at: [100, -10, -16]
    model: foliage
    scale: 46
    mirror: true
  - {type: model, name: moon, bone: moon, turn: [-25, 0, 0], model: crescent, scale: 125}
  - type: sheet
    name: falls
    bone: deck
    at: [0, 8, 80]
    turn: [-6, 0, 0]
    size: [34, 146]
    flare: 130
    color: "#38b8f0"
    fade: "#ffffff"
    glow: 70
    sway: 30
