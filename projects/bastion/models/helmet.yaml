format: 1
colors: {steel: "#a4b1c6", gold: "#f2c14e", plume: trim}
parts:
  - {type: lathe, name: dome, at: [0, 0, 1], turn: [-8, 0, 0], profile: [[32, 37], [29, 50], [17, 61], [0, 66]], smooth: true, color: steel, metal: 85}
  - {type: cylinder, name: band, at: [0, 39, -3], turn: [-8, 0, 0], size: [68, 8, 68], round: 3, color: gold, metal: 80}
  - {type: ball, name: neck guard, at: [0, 25, -8], size: [66, 54, 54], color: steel, shade: 85, metal: 85}
  - {type: plate, name: cheeks, at: [29, 24, 11], turn: [0, 72, -4], outline: [[-10, -18], [8, -12], [12, 14], [-11, 14]], bevel: 2, mirror: true, color: steel, metal: 85}
  - {type: plate, name: nasal, at: [0, 38, 32], outline: [[0, -12], [6, 4], [0, 14], [-6, 4]], thickness: 5, bevel: 2, color: gold, metal: 80}
  - {type: limb, name: plume, at: [0, 66, -6], to: [0, -14, -44], bend: [0, 21, -4], radii: [4, 11, 10, 2], color: plume, sway: 100}
