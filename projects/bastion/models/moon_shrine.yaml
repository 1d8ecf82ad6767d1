format: 1
extends: moonwell_3
colors: {leaves: "#f088b8", tips: "#ffe0f0"}
remove: [horns, falls, stem]
bones:
  - {name: deck, at: [0, 66, 0]}
  - {name: moon, parent: deck, at: [0, 140, 0]}
parts:
  - type: lathe
    name: mound
    profile: [[104, 0], [90, 14], [0, 22]]
    smooth: true
    color: "#245c40"
    fade: "#3c8450"
  - type: lathe
    name: gate
    bone: deck
    at: [0, 140, -24]
    turn: [80, 0, 0]
    profile: [[96, -14], [120, -14], [120, 14], [96, 14], [96, -14]]
    color: moonstone
  - type: box
    name: piers
    at: [70, 60, -16]
    size: [44, 110, 44]
    round: 4
    taper: 70
    color: moonstone
    mirror: true
  - type: ball
    name: moon
    bone: moon
    at: [0, -6, -20]
    size: [130, 130, 130]
    color: "#5c9ce8"
    fade: "#c4e4ff"
    glow: 60
  - type: model
    name: leaves
    bone: deck
    at: [96, 206, -40]
    model: foliage
    scale: 52
    mirror: true
  - {type: model, name: lanterns, at: [88, 8, 58], model: standing_stone, scale: 70, mirror: true}
  - type: plate
    name: keystone
    bone: deck
    at: [0, 262, -36]
    outline: [[0, -24], [20, 0], [0, 40], [-20, 0]]
    thickness: 36
    bevel: 6
    color: side
