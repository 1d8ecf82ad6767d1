format: 1
extends: keg_trap_3
colors: {powder: "#34303c", flame: "#ffe870"}
parts:
  - type: ball
    name: kegs
    at: [0, 20, 0]
    size: [116, 116, 116]
    color: powder
    fade: "#5a5468"
    metal: 50
  - {type: cylinder, name: band, at: [0, 28, 0], size: [120, 14, 120], color: side}
  - {type: limb, name: fuse, at: [0, 74, 0], to: [16, 28, 0], radii: [5], color: "#f0d8a0"}
  - {type: ball, name: spark, at: [18, 106, 0], size: [22, 22, 22], color: flame, glow: 100}
  - {type: model, name: mark, at: [0, 56, 40], turn: [-40, 0, 0], model: skull, scale: 80}
