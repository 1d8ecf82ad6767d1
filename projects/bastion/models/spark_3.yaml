format: 1
extends: great_spire
colors: {magic: "#fff27a", silver: "#c4cce8"}
parts:
  - {type: model, name: rod, bone: tip, model: spark_rod, scale: 125}
  - type: limb
    name: prongs
    bone: tip
    at: [30, 0, 30]
    to: [14, 150, 14]
    bend: [26, 0, 26]
    radii: [10, 8, 1]
    color: silver
    metal: 70
    around: 4
