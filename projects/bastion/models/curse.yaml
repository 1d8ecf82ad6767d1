format: 1
colors: {hex: "#b45cff"}
parts:
  - {type: model, name: skull, model: skull, scale: 75, colors: {bone: "#e0b8ff"}}
  - type: limb
    name: trail
    at: [0, 4, -6]
    to: [0, 0, -60]
    radii: [15, 1]
    color: hex
    fade: "#3a1a5c"
    glow: 100
