format: 1
colors: {thorn: "#6a3a58", heart: "#e6c890", rose: "#ff5c8a"}
parts:
  - type: limb
    name: cane
    at: [-50, 0, 0]
    to: [100, 0, 14]
    bend: [0, 72, 0]
    radii: [11, 10, 9, 7]
    color: thorn
  - type: cylinder
    name: thorns
    at: [-42, 56, 2]
    turn: [0, 0, 50]
    size: [17, 38, 17]
    round: 0
    taper: 0
    sides: 4
    color: heart
    copies: 2
    step: [-10, -26, 0]
  - type: cylinder
    name: thorns
    at: [44, 54, 11]
    turn: [0, 0, -50]
    size: [17, 38, 17]
    round: 0
    taper: 0
    sides: 4
    color: heart
    copies: 2
    step: [10, -26, 2]
  - {type: ball, name: rose, at: [0, 82, 7], size: [36, 26, 36], color: "#c8245c", fade: rose}
