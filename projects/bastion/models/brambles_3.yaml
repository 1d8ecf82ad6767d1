format: 1
extends: brambles_2
colors: {rose: "#ff5c8a"}
parts:
  - {type: ball, name: bush, at: [0, 84, 0], size: [128, 176, 128], color: "#2c6a3c", fade: leaves}
  - {type: model, name: high canes, at: [0, 84, 44], turn: [0, 20, 0], model: briar, around: 3}
  - {type: limb, name: stem, at: [0, 150, 0], to: [0, 70, 0], radii: [16, 12], color: leaves}
  - type: ball
    name: petals
    at: [0, 226, 30]
    turn: [-30, 0, 0]
    size: [56, 22, 60]
    color: rose
    fade: "#ffb0c8"
    around: 5
  - {type: ball, name: bud, at: [0, 238, 0], size: [44, 48, 44], color: "#d82c64"}
