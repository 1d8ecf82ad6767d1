format: 1
extends: treants_2
colors: {leaves: "#126c68"}
bones:
  - {name: treetop, at: [0, 262, -30]}
parts:
  - type: lathe
    name: trunk
    profile: [[66, 10], [52, 90], [54, 180], [36, 240]]
    smooth: true
    color: bark
  - {type: model, name: face, at: [0, 140, 52], model: tree_face, scale: 115}
  - {type: model, name: crown, at: [0, 262, -30], model: foliage, scale: 128}
  - type: limb
    name: boughs
    at: [36, 160, 0]
    to: [56, 56, -10]
    radii: [20, 12]
    color: bark
    mirror: true
  - type: ball
    name: side crowns
    at: [96, 226, -20]
    size: [84, 64, 84]
    color: leaves
    fade: tips
    sway: 30
    mirror: true
  - type: ball
    name: blossom
    bone: treetop
    at: [0, 26, 74]
    size: [24, 16, 24]
    color: "#ffb0d0"
    around: 5
  - type: ball
    name: blossom
    bone: treetop
    at: [0, 60, 34]
    size: [24, 16, 24]
    color: "#ffb0d0"
    around: 3
