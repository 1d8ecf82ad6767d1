format: 1
extends: archers_3
build: {bulk: 108}
colors: {iron: "#565c6a", gold: "#f5c542", steel: "#b4c0d4", white: "#f6f3ea"}
remove: [turrets, archer]
bones:
  - {name: deck, at: [0, 190, 0]}
  - {name: rack, parent: crew, at: [0, 84, 0]}
parts:
  - type: lathe
    name: wall
    profile: [[120, 26], [104, 154], [132, 176], [132, 190]]
    sides: 4
    color: stone
  - type: box
    name: quoins
    at: [71, 44, 71]
    size: [28, 22, 28]
    round: 0
    color: footing
    shade: 112
    vary: 8
    around: 4
    copies: 3
    step: [-2, 40, -2]
  - type: cylinder
    name: pivot
    bone: crew
    at: [0, 24, 0]
    size: [70, 50, 70]
    color: iron
    metal: 50
  - type: box
    name: rack
    bone: rack
    turn: [-20, 0, 0]
    size: [124, 76, 96]
    round: 5
    color: side
  - type: box
    name: straps
    bone: rack
    at: [56, 0, 0]
    turn: [-20, 0, 0]
    size: [16, 82, 102]
    round: 0
    color: gold
    metal: 70
    mirror: true
  - type: limb
    name: bows
    bone: rack
    at: [-112, 10, -6]
    to: [224, 0, 0]
    bend: [0, 14, 46]
    radii: [3, 8, 10, 8, 3]
    color: wood
  - type: limb
    name: shafts
    bone: rack
    at: [-36, 34, 30]
    to: [0, 20, 56]
    radii: [4]
    color: "#f0d8a0"
    copies: 3
    step: [36, 0, 0]
  - type: limb
    name: shafts
    bone: rack
    at: [-36, 2, 42]
    to: [0, 20, 56]
    radii: [4]
    color: "#f0d8a0"
    copies: 3
    step: [36, 0, 0]
  - type: cylinder
    name: heads
    bone: rack
    at: [-36, 58, 98]
    turn: [70, 0, 0]
    size: [20, 30, 20]
    round: 0
    taper: 0
    sides: 4
    color: steel
    metal: 60
    copies: 3
    step: [36, 0, 0]
  - type: cylinder
    name: heads
    bone: rack
    at: [-36, 26, 110]
    turn: [70, 0, 0]
    size: [20, 30, 20]
    round: 0
    taper: 0
    sides: 4
    color: steel
    metal: 60
    copies: 3
    step: [36, 0, 0]
  - type: plate
    name: fletching
    bone: rack
    at: [-36, 22, -46]
    turn: [0, 90, 0]
    outline: [[-14, 0], [14, 0], [14, 26], [-14, 40]]
    bevel: 0
    color: white
    copies: 3
    step: [36, 0, 0]
