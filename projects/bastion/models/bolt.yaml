format: 1
colors: {magic: "#6fe3ff"}
parts:
  - type: limb
    name: glow
    at: [0, 0, 10]
    to: [0, 0, -52]
    radii: [14, 9, 1]
    color: magic
    shade: 88
    glow: 100
