format: 1
colors: {jewel: "#ff3c78"}
parts:
  - type: lathe
    name: stone
    profile: [[0, -46], [44, 6], [28, 28], [0, 28]]
    sides: 6
    color: jewel
    metal: 40
    glow: 25
