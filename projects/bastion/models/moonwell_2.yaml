format: 1
extends: moonwell_1
colors: {bark: "#7a5232"}
bones:
  - {name: deck, at: [0, 100, 0]}
  - {name: moon, parent: deck, at: [0, 96, 0]}
parts:
  - {type: model, name: mound, model: grove_roots}
  - {type: lathe, name: stem, profile: [[58, 10], [40, 40], [60, 60]], color: bark}
  - type: limb
    name: horns
    bone: deck
    at: [80, -20, -10]
    to: [-8, 150, 0]
    bend: [30, 0, 0]
    radii: [16, 12, 3]
    color: moonstone
    mirror: true
  - {type: model, name: moon, bone: moon, turn: [-25, 0, 0], model: crescent}
