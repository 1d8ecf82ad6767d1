format: 1
colors: {ember: "#ff8a20"}
parts:
  - type: limb
    name: shot
    at: [0, 0, 6]
    to: [0, 0, -34]
    radii: [8, 1]
    color: "#fff0b0"
    fade: ember
    glow: 100
