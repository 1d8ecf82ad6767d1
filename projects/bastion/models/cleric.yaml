format: 1
extends: mage
colors: {cloth: "#f6f3ea", trim: "#e8ac20", hair: "#c8c4c0"}
remove: [beard, moustache, hat band]
parts:
  - type: lathe
    name: hat
    bone: head
    at: [0, 44, 0]
    turn: [-10, 0, 0]
    profile: [[27, 0], [32, 22], [20, 44], [0, 62]]
    depth: 76
    color: cloth
  - type: cylinder
    name: hat band
    bone: head
    at: [0, 48, 0]
    turn: [-10, 0, 0]
    size: [60, 9, 54]
    color: trim
  - type: sheet
    name: stole
    bone: chest
    at: [11, 48, 23]
    turn: [-6, 0, 0]
    size: [11, 84]
    color: trim
    mirror: true
  - type: limb
    name: weapon
    bone: hand_r
    at: [0, -62, 0]
    to: [0, 150, 0]
    radii: [3]
    color: gold
    metal: 70
  - type: ball
    name: sun
    bone: hand_r
    at: [0, 104, 0]
    size: [30, 30, 14]
    color: "#ffe680"
    fade: "#ffffff"
    glow: 90
  - type: plate
    name: rays
    bone: hand_r
    at: [0, 104, 0]
    outline: [[0, -30], [7, 0], [0, 30], [-7, 0]]
    thickness: 5
    color: gold
    metal: 50
    glow: 30
  - type: plate
    name: rays
    bone: hand_r
    at: [0, 104, 0]
    outline: [[-30, 0], [0, -7], [30, 0], [0, 7]]
    thickness: 5
    color: gold
    metal: 50
    glow: 30
