format: 1
colors: {iron: "#565c6a", slate: "#5a5866", gold: "#f5c542"}
parts:
  - type: box
    name: tub
    at: [0, 34, 0]
    size: [62, 38, 50]
    round: 3
    taper: 122
    color: iron
    metal: 50
  - type: cylinder
    name: wheels
    at: [20, 12, -24]
    turn: [90, 0, 0]
    size: [26, 8, 26]
    color: slate
    mirror: true
    copies: 2
    step: [0, 0, 48]
  - type: ball
    name: ore
    at: [0, 56, 12]
    size: [34, 26, 34]
    color: gold
    metal: 70
    glow: 25
    around: 3
