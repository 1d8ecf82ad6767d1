format: 1
parts:
  - type: limb
    name: fire
    at: [0, 0, 10]
    to: [0, 0, -62]
    radii: [20, 14, 1]
    color: "#ffa020"
    fade: "#ff3010"
    glow: 100
