format: 1
parts:
  - type: lathe
    name: spike
    profile: [[24, 0], [30, 70], [0, 130]]
    sides: 5
    color: "#4ca8f0"
    fade: "#ffffff"
    glow: 30
