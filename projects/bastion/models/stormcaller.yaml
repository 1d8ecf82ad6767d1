format: 1
extends: mage
build: {size: 116}
colors: {magic: "#9fe4ff", skin: "#d8b49c", white: "#f6f3ea"}
bones:
  - {name: orbit, parent: hips, at: [0, 30, 0], motion: spins}
parts:
  - type: sheet
    name: cape
    bone: cape
    at: [0, 0, -5]
    size: [48, 96]
    flare: 190
    curl: 10
    folds: 3
    notch: 18
    color: "#34246c"
    fade: magic
    sway: 100
  - type: plate
    name: collar
    bone: chest
    at: [20, 42, -14]
    outline: [[0, 0], [20, 0], [34, 38], [4, 22]]
    thickness: 5
    color: trim
    mirror: true
  - type: limb
    name: weapon
    bone: hand_r
    at: [0, -62, 0]
    to: [0, 140, 0]
    radii: [3]
    color: white
  - type: plate
    name: lightning
    bone: hand_r
    at: [0, 76, 0]
    turn: [0, -30, 0]
    outline: [[0, 0], [20, 36], [6, 36], [18, 70], [-16, 26], [-2, 26]]
    thickness: 8
    bevel: 3
    color: "#fff070"
    glow: 90
  - type: cylinder
    name: crystals
    bone: orbit
    at: [0, 0, 58]
    size: [14, 30, 14]
    taper: 0
    sides: 4
    color: magic
    glow: 80
    around: 3
