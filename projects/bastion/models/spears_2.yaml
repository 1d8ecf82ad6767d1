format: 1
extends: spears_1
colors: {bone: "#f4ead0"}
bones:
  - {name: deck, at: [0, 160, 0]}
parts:
  - type: limb
    name: legs
    at: [74, 6, 74]
    to: [-16, 160, -16]
    radii: [15]
    color: log
    around: 4
  - type: limb
    name: braces
    at: [-66, 30, 72]
    to: [126, 96, -10]
    radii: [7]
    color: log
    shade: 85
    around: 4
  - type: model
    name: stakes
    at: [0, 0, 96]
    turn: [14, 0, 0]
    model: stake
    scale: 72
    around: 9
  - type: limb
    name: tusks
    bone: deck
    at: [70, -10, 66]
    to: [40, 80, 20]
    bend: [24, -16, 10]
    radii: [11, 9, 1]
    color: bone
    mirror: true
