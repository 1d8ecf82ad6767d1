format: 1
extends: treants_1
parts:
  - type: model
    name: stones
    at: [84, 6, 40]
    turn: [0, 30, 0]
    model: standing_stone
    scale: 90
    mirror: true
  - {type: model, name: stones, at: [66, 6, -64], model: standing_stone, scale: 90, mirror: true}
  - {type: model, name: mound, model: grove_roots}
  - type: lathe
    name: trunk
    profile: [[52, 10], [42, 80], [44, 150], [30, 190]]
    smooth: true
    color: bark
  - {type: model, name: face, at: [0, 112, 41], model: tree_face, scale: 90}
  - {type: model, name: crown, at: [0, 208, -24], model: foliage, scale: 118}
