format: 1
extends: treants_2
colors: {leaves: "#2f9450"}
parts:
  - type: lathe
    name: trunk
    profile: [[66, 10], [52, 90], [54, 180], [36, 240]]
    smooth: true
    color: bark
  - {type: model, name: face, at: [0, 130, 50], model: tree_face, scale: 115}
  - {type: model, name: crown, at: [0, 276, -30], model: foliage, scale: 115}
  - type: limb
    name: boughs
    at: [36, 160, 0]
    to: [56, 56, -10]
    radii: [20, 12]
    color: bark
    mirror: true
  - {type: model, name: side crowns, at: [90, 226, -20], model: foliage, scale: 66, mirror: true}
  - type: ball
    name: blossom
    at: [0, 290, 44]
    size: [20, 20, 20]
    color: "#ffb0d0"
    copies: 3
    step: [34, -6, -12]
  - type: ball
    name: blossom
    at: [-40, 306, 10]
    size: [20, 20, 20]
    color: "#ffb0d0"
    copies: 2
    step: [-50, -54, 10]
