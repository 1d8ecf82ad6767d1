format: 1
colors: {wood: "#a8703c", steel: "#a4b1c6"}
parts:
  - {type: limb, name: pole, at: [0, -56, 0], to: [0, 150, 0], radii: [3], color: wood}
  - {type: plate, name: point, at: [0, 92, 0], turn: [0, -50, 0], outline: [[0, -4], [11, 12], [0, 44], [-11, 12]], thickness: 7, bevel: 5, color: steel, metal: 80}
  - {type: sheet, name: pennant, at: [0, 76, -2], turn: [0, -90, -90], size: [22, 38], flare: 60, notch: 12, color: trim, sway: 100}
