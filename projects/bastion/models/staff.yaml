format: 1
colors: {wood: "#8a5a32", gold: "#f2c14e", magic: "#6fe3ff"}
parts:
  - {type: limb, name: pole, at: [0, -66, 0], to: [0, 136, 0], bend: [2, 0, 0], radii: [3, 3, 4], color: wood}
  - {type: limb, name: claws, at: [3, 70, 0], to: [7, 30, 0], bend: [9, -3, 0], radii: [4, 3, 1], around: 3, color: gold, metal: 80}
  - {type: ball, name: orb, at: [0, 89, 0], size: [24, 24, 24], color: magic, fade: "#ffffff", glow: 75}
