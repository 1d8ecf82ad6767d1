format: 1
extends: knight
build: {size: 114, bulk: 124, legs: 80}
colors: {steel: "#77798a", gold: "#f0a050", hair: "#f07a20", wood: "#8a5a32"}
remove: [shield]
parts:
  - {type: ball, name: helmet, bone: head, at: [0, 36, -4], size: [64, 50, 60], color: hair}
  - type: limb
    name: braids
    bone: head
    at: [27, 26, 0]
    to: [10, -50, 20]
    radii: [10, 8, 9, 6, 8, 3]
    color: hair
    sway: 40
    mirror: true
  - type: cylinder
    name: crown
    bone: head
    at: [0, 56, 0]
    size: [54, 12, 54]
    color: "#f5c542"
    metal: 80
  - type: cylinder
    name: points
    bone: head
    at: [0, 70, 23]
    size: [14, 20, 14]
    taper: 0
    sides: 4
    color: "#f5c542"
    metal: 80
    around: 6
  - type: limb
    name: weapon
    bone: hand_r
    at: [0, -24, 0]
    to: [0, 100, 0]
    radii: [5]
    color: wood
  - type: plate
    name: anvil
    bone: hand_r
    at: [0, 62, 0]
    turn: [0, -70, 0]
    outline: [[-20, 0], [20, 0], [12, 14], [26, 26], [46, 40], [-30, 40], [-30, 26], [-12, 14]]
    thickness: 28
    bevel: 3
    color: steel
    metal: 70
  - type: box
    name: heat
    bone: hand_r
    at: [0, 103, 0]
    turn: [0, 20, 0]
    size: [26, 4, 48]
    color: "#ff8a28"
    glow: 100
