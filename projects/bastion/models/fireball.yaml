format: 1
colors: {flame: "#ffe870"}
parts:
  - type: limb
    name: fire
    at: [0, 0, 10]
    to: [0, 0, -62]
    radii: [20, 14, 1]
    color: flame
    fade: "#ff4a14"
    glow: 100
