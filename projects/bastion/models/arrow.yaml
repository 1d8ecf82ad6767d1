format: 1
parts:
  - {type: limb, name: shaft, at: [0, 0, -30], to: [0, 0, 56], radii: [2], color: "#c99a5c"}
  - {type: cylinder, name: head, at: [0, 0, 31], turn: [90, 0, 0], size: [11, 16, 11], round: 0, taper: 0, sides: 4, color: "#a4b1c6", metal: 80}
  - {type: plate, name: feathers, at: [0, 0, -32], turn: [90, 0, 0], outline: [[0, 2], [7, -2], [7, 10], [0, 18]], thickness: 1, bevel: 0, around: 3, axis: z, color: "#fff4e0"}
