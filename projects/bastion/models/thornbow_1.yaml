format: 1
colors: {bark: "#7a5232", heart: "#e6c890"}
bones:
  - {name: deck, at: [0, 96, 0]}
parts:
  - {type: model, name: roots, model: grove_roots}
  - {type: lathe, name: trunk, profile: [[64, 10], [52, 50], [58, 96]], color: bark}
  - type: cylinder
    name: cut
    bone: deck
    at: [0, 2, 0]
    size: [120, 10, 120]
    round: 3
    color: heart
    shade: 85
  - {type: model, name: bow, bone: deck, model: living_bow, scale: 90}
  - {type: model, name: toadstool, at: [70, 8, 56], model: toadstool, scale: 70}
