format: 1
extends: man_at_arms
build: {size: 172, bulk: 114, head: 86}
colors: {steel: "#6a7690", white: "#f6f3ea"}
parts:
  - type: plate
    name: wings
    bone: head
    at: [28, 40, -2]
    turn: [0, 30, 0]
    outline: [[0, 0], [14, 2], [34, 34], [22, 30], [26, 54], [12, 38], [6, 50]]
    thickness: 5
    color: white
    mirror: true
  - type: cylinder
    name: crest
    bone: head
    at: [0, 68, 24]
    size: [13, 24, 13]
    taper: 0
    sides: 4
    color: gold
    metal: 80
    around: 6
  - type: ball
    name: pauldrons
    bone: arm_l
    at: [5, 5, 0]
    turn: [0, 0, -24]
    size: [44, 32, 42]
    color: gold
    metal: 80
    mirror: true
  - type: sheet
    name: cape
    bone: cape
    at: [0, 0, -6]
    turn: [5, 0, 0]
    size: [52, 100]
    flare: 170
    curl: 10
    folds: 3
    color: white
    fade: gold
    sway: 100
  - {type: model, name: weapon, bone: hand_r, model: sword, scale: 140, colors: {steel: "#dfe8f8"}}
