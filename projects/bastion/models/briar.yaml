format: 1
colors: {leaves: "#58b23c", heart: "#e6c890", rose: "#ff5c8a"}
parts:
  - type: limb
    name: cane
    at: [-50, 0, 0]
    to: [100, 0, 14]
    bend: [0, 78, 0]
    radii: [10, 9, 7, 5]
    color: "#3c6a34"
    fade: leaves
  - type: cylinder
    name: thorns
    at: [-34, 60, 3]
    turn: [0, 0, 36]
    size: [13, 26, 13]
    round: 0
    taper: 0
    sides: 4
    color: heart
  - type: cylinder
    name: thorns
    at: [34, 58, 10]
    turn: [0, 0, -36]
    size: [13, 26, 13]
    round: 0
    taper: 0
    sides: 4
    color: heart
  - {type: ball, name: rose, at: [0, 86, 7], size: [32, 24, 32], color: rose}
