format: 1
colors: {steel: "#a4b1c6", gold: "#f2c14e", leather: "#7d4c2a"}
parts:
  - {type: plate, name: blade, turn: [0, -55, 0], outline: [[-7, 14], [7, 14], [9, 76], [0, 94], [-9, 76]], thickness: 6, bevel: 6, color: steel, fade: "#d4deec", shade: 120, metal: 50}
  - {type: limb, name: guard, at: [-10, 17, -14], to: [20, 0, 28], bend: [0, -3, 0], radii: [4], color: gold, metal: 80}
  - {type: limb, name: grip, at: [0, -12, 0], to: [0, 24, 0], radii: [3], color: leather}
  - {type: ball, name: pommel, at: [0, -15, 0], size: [11, 11, 11], color: gold, metal: 80}
