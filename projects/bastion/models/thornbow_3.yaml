format: 1
extends: thornbow_2
colors: {rose: "#ff5c8a"}
bones:
  - {name: deck, at: [0, 226, 0]}
parts:
  - type: lathe
    name: trunk
    profile: [[72, 10], [48, 100], [50, 180], [74, 226]]
    smooth: true
    color: bark
  - type: limb
    name: boughs
    at: [30, 100, 0]
    to: [66, 40, 10]
    radii: [18, 10]
    color: bark
    mirror: true
  - {type: model, name: leaves, at: [96, 150, 10], model: foliage, scale: 56, mirror: true}
  - type: model
    name: bow
    bone: deck
    at: [0, 6, 0]
    model: living_bow
    scale: 130
    colors: {heart: "#dfe6fa"}
  - type: ball
    name: blossom
    bone: deck
    at: [0, 6, 92]
    size: [20, 20, 20]
    color: rose
    around: 7
  - type: sheet
    name: ribbon
    bone: deck
    at: [0, -30, 84]
    size: [40, 84]
    notch: -16
    color: trim
    sway: 70
