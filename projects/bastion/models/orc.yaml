format: 1
extends: brute
build: {size: 94}
colors: {skin: "#72b84c", cloth: "#9446c8", steel: "#9490b0", side: "#9446c8", trim: "#c8e86a"}
remove: [hair, strap]
parts:
  - type: lathe
    name: helmet
    bone: head
    at: [0, 34, 8]
    profile: [[31, 0], [27, 14], [14, 24], [0, 27]]
    smooth: true
    color: steel
    metal: 80
  - type: limb
    name: horns
    bone: head
    at: [24, 44, 8]
    to: [22, 30, 4]
    bend: [12, -6, 0]
    radii: [8, 6, 1]
    color: bone
    mirror: true
  - type: ball
    name: breastplate
    bone: chest
    at: [0, 27, 2]
    size: [60, 54, 50]
    color: steel
    metal: 80
  - type: ball
    name: pauldron
    bone: arm_l
    at: [3, 5, 0]
    turn: [0, 0, -24]
    size: [36, 28, 36]
    color: steel
    metal: 80
    mirror: true
  - type: limb
    name: spikes
    bone: arm_l
    at: [8, 14, 0]
    to: [9, 17, 0]
    radii: [6, 1]
    color: bone
    mirror: true
  - type: cylinder
    name: shield
    bone: hand_l
    at: [0, 0, 14]
    turn: [80, 0, 0]
    size: [66, 8, 66]
    round: 3
    color: side
  - type: ball
    name: boss
    bone: hand_l
    at: [0, 3, 18]
    size: [24, 24, 14]
    color: trim
    metal: 50
