format: 1
extends: bolt
build: {size: 120}
colors: {magic: "#7cf0d0", gold: "#f5c542"}
parts:
  - type: lathe
    name: ring
    turn: [90, 0, 0]
    profile: [[20, -3], [26, 0], [20, 3], [20, -3]]
    color: gold
    glow: 60
