format: 1
extends: tall_spire
colors: {magic: "#fff27a", silver: "#c4cce8"}
parts:
  - {type: model, name: rod, bone: tip, model: spark_rod, scale: 108}
  - type: limb
    name: prongs
    bone: tip
    at: [40, 0, 0]
    to: [18, 120, 0]
    bend: [28, 0, 0]
    radii: [9, 7, 1]
    color: silver
    metal: 70
    mirror: true
