format: 1
colors: {bark: "#7a5232", heart: "#e6c890"}
bones:
  - {name: deck, at: [0, 96, 0]}
parts:
  - {type: model, name: roots, model: grove_roots}
  - {type: lathe, name: trunk, profile: [[64, 10], [52, 50], [58, 96]], color: bark}
  - {type: cylinder, name: cut, bone: deck, size: [116, 8, 116], color: heart}
  - {type: model, name: bow, bone: deck, model: living_bow, scale: 90}
  - {type: model, name: toadstool, at: [70, 8, 56], model: toadstool, scale: 70}
