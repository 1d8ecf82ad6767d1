format: 1
colors: {wood: "#8a5a32", gold: "#f2c14e"}
parts:
  - {type: limb, name: pole, to: [0, 170, 0], radii: [4], color: wood}
  - {type: ball, name: finial, at: [0, 176, 0], size: [16, 18, 16], color: gold, metal: 80}
  - {type: sheet, name: flag, at: [2, 140, 0], turn: [0, 0, 90], size: [52, 92], flare: 70, curl: 5, notch: 26, color: side, sway: 100}
