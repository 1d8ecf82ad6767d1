format: 1
extends: thornbow_3
colors: {leaves: "#2c6a5c", tips: "#58a878", bark: "#54404c", moon: "#c8ff50", rose: "#c060f0"}
remove: [blossom, toadstool, hollow, boughs, leaves, bow, cut, ribbon]
bones:
  - {name: bloom, parent: deck, motion: aims}
  - {name: face, parent: bloom, at: [0, 104, 16]}
parts:
  - type: limb
    name: stalk
    bone: bloom
    at: [0, -10, 0]
    to: [0, 108, 6]
    bend: [0, 0, -30]
    radii: [26, 16, 18]
    color: leaves
  - type: plate
    name: petals
    bone: face
    at: [0, 14, 0]
    turn: [34, 0, 0]
    outline: [[0, 0], [36, 44], [0, 104], [-36, 44]]
    smooth: true
    thickness: 9
    bevel: 0
    color: "#4a1c84"
    fade: "#d070ff"
    around: 6
    axis: z
  - type: ball
    name: heart
    bone: face
    at: [0, 0, 16]
    size: [62, 62, 62]
    color: "#c8ff50"
    glow: 60
  - type: limb
    name: sting
    bone: face
    at: [0, 0, 30]
    to: [0, 8, 68]
    radii: [14, 8, 1]
    color: "#c8ff50"
    fade: "#ffffff"
    glow: 50
  - type: limb
    name: stems
    at: [30, 110, 0]
    to: [60, 20, 20]
    bend: [0, 20, 0]
    radii: [8, 5]
    color: leaves
    mirror: true
  - type: ball
    name: berries
    at: [94, 116, 24]
    size: [32, 32, 32]
    color: "#5a2a8c"
    metal: 60
    mirror: true
    copies: 2
    step: [-18, -16, 12]
