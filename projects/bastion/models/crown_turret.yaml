format: 1
colors: {stone: "#e9e1cd", gold: "#f5c542", window: "#ffc860"}
parts:
  - {type: lathe, name: wall, profile: [[0, -36], [30, -8], [30, 56]], color: stone}
  - {type: lathe, name: roof, profile: [[0, 52], [42, 50], [20, 86], [0, 136]], color: side}
  - {type: ball, name: finial, at: [0, 136, 0], size: [13, 13, 13], color: gold, metal: 80}
  - {type: box, name: window, at: [0, 26, 28], size: [13, 26, 6], round: 0, color: window, glow: 80}
