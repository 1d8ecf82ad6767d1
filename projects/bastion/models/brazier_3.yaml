format: 1
extends: great_spire
build: {height: 84}
colors: {magic: "#ff8a20"}
parts:
  - {type: model, name: bowl, bone: tip, model: fire_bowl, scale: 132}
  - type: limb
    name: horns
    bone: tip
    at: [56, 36, 56]
    to: [6, 84, 6]
    bend: [16, 0, 16]
    radii: [11, 8, 1]
    color: side
    around: 4
