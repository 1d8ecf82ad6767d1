format: 1
colors: {wood: "#a8703c", gold: "#f2c14e", leather: "#7d4c2a"}
parts:
  - {type: limb, name: stave, at: [0, -52, -20], to: [0, 104, 0], bend: [0, 0, 22], radii: [2, 4, 5, 4, 2], color: wood}
  - {type: limb, name: string, at: [0, -51, -20], to: [0, 102, 0], radii: [1], color: "#f4ecd8"}
  - {type: ball, name: tips, at: [0, -53, -20], size: [8, 9, 8], copies: 2, step: [0, 106, 0], color: gold, metal: 70}
