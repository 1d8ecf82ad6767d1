format: 1
extends: great_spire
colors: {magic: "#fff27a", copper: "#d9803e"}
remove: [shards]
bones:
  - {name: orbit, parent: tip, at: [0, 10, 0], motion: spins}
parts:
  - {type: model, name: cloud, bone: tip, at: [0, 110, 0], model: cloud, scale: 120}
  - type: model
    name: bolts
    bone: orbit
    at: [0, 10, 96]
    model: lightning
    scale: 115
    around: 3
  - {type: limb, name: rod, bone: tip, to: [0, 90, 0], radii: [9], color: copper, metal: 80}
  - type: model
    name: crest
    bone: tip
    at: [0, 176, 30]
    turn: [-30, 0, 0]
    model: lightning
    scale: 90
