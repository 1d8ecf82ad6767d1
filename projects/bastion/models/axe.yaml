format: 1
colors: {wood: "#7a5030", steel: "#9aa3b0"}
parts:
  - {type: limb, name: haft, at: [0, -22, 0], to: [0, 100, 0], radii: [4, 5], color: wood}
  - {type: plate, name: blade, at: [0, 58, 0], turn: [0, -55, 0], outline: [[0, -9], [16, -11], [27, -28], [40, -14], [44, 2], [40, 18], [27, 30], [16, 12], [0, 10]], thickness: 8, bevel: 5, color: steel, metal: 75}
  - {type: cylinder, name: socket, at: [0, 58, 0], size: [15, 24, 15], round: 2, color: steel, shade: 60, metal: 60}
  - {type: limb, name: spike, at: [0, 58, -4], to: [-12, -3, -17], radii: [6, 1], color: steel, metal: 70}
