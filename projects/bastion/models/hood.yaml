format: 1
colors: {hood: "#4a4460"}
parts:
  - {type: ball, name: cowl, at: [0, 29, -5], size: [68, 68, 62], color: hood}
  - {type: lathe, name: edge, at: [0, 26, 19], turn: [96, 0, 0], profile: [[26, -6], [32, -4], [31, 5], [26, 6], [24, 0], [26, -6]], smooth: true, depth: 108, color: hood, shade: 115}
  - {type: limb, name: peak, at: [0, 44, -18], to: [0, -14, -32], bend: [0, 7, -3], radii: [17, 9, 2], color: hood, sway: 60}
