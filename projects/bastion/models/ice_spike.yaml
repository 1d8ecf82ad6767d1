format: 1
parts:
  - type: lathe
    name: spike
    profile: [[24, 0], [30, 70], [0, 130]]
    sides: 5
    color: "#2c90f0"
    fade: "#c0f0ff"
    glow: 30
