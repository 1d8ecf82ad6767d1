format: 1
colors: {slime: "#9df03c"}
parts:
  - type: limb
    name: dart
    at: [0, 0, -24]
    to: [0, 0, 52]
    radii: [7, 5, 1]
    color: "#9a48d8"
    fade: slime
    glow: 60
