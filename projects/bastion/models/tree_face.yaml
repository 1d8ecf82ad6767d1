format: 1
colors: {bark: "#7a5232", dark: "#2a2430"}
parts:
  - type: ball
    name: eyes
    at: [20, 0, 0]
    size: [20, 16, 12]
    color: "#eaff6a"
    glow: 100
    mirror: true
  - type: limb
    name: brows
    at: [6, 10, 4]
    to: [30, 10, -8]
    radii: [7]
    color: bark
    shade: 65
    mirror: true
  - type: limb
    name: nose
    at: [0, -4, 2]
    to: [0, -20, 12]
    radii: [7, 9]
    color: bark
    shade: 115
  - {type: ball, name: mouth, at: [0, -46, 0], size: [40, 22, 14], color: dark}
