format: 1
colors: {wood: "#7a5030", steel: "#a4b1c6", gold: "#f2c14e"}
parts:
  - {type: limb, name: haft, at: [0, -20, 0], to: [0, 98, 0], radii: [4], color: wood}
  - {type: box, name: head, at: [0, 60, 0], size: [26, 28, 50], round: 4, color: steel, metal: 75}
  - {type: box, name: bands, at: [0, 60, -14], size: [29, 31, 6], copies: 2, step: [0, 0, 28], color: gold, metal: 80}
