format: 1
extends: brambles_2
colors: {thorn: "#6a3a58", rose: "#ff5c8a"}
parts:
  - type: model
    name: upper bush
    at: [0, 110, 0]
    model: foliage
    scale: 84
    colors: {leaves: "#1c5a38", tips: "#4a9a44"}
  - {type: model, name: high canes, at: [0, 84, 44], turn: [0, 20, 0], model: briar, around: 3}
  - {type: limb, name: stem, at: [0, 150, 0], to: [0, 70, 0], radii: [16, 12], color: thorn}
  - type: ball
    name: petals
    at: [0, 226, 30]
    turn: [-30, 0, 0]
    size: [56, 22, 60]
    color: rose
    fade: "#ffb0c8"
    around: 5
  - {type: ball, name: bud, at: [0, 238, 0], size: [44, 48, 44], color: "#d82c64"}
