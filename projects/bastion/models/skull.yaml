format: 1
colors: {bone: "#f4ead0", dark: "#2a2430"}
parts:
  - {type: ball, name: cranium, at: [0, 8, 0], size: [40, 36, 40], color: bone}
  - {type: box, name: jaw, at: [0, -10, 7], size: [24, 18, 22], round: 4, color: bone, shade: 92}
  - {type: ball, name: sockets, at: [9, 5, 16], size: [12, 13, 8], color: dark, mirror: true}
