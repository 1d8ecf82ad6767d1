format: 1
extends: knight
build: {size: 120}
colors: {steel: "#f0c24c", gold: "#fff0b0", mane: "#d0642a", dark: "#2a2430"}
parts:
  - {type: ball, name: mane, bone: head, at: [0, 28, -10], size: [76, 76, 56], color: mane}
  - type: limb
    name: locks
    bone: head
    at: [0, 52, 0]
    to: [0, 20, -14]
    radii: [14, 3]
    color: mane
    sway: 40
    copies: 3
    step: [0, -8, -16]
  - type: limb
    name: side locks
    bone: head
    at: [28, 44, -2]
    to: [18, 6, -10]
    radii: [13, 3]
    color: mane
    sway: 40
    mirror: true
    copies: 3
    step: [3, -17, 0]
  - type: ball
    name: helmet
    bone: head
    at: [0, 46, 8]
    size: [60, 36, 54]
    color: steel
    metal: 70
  - {type: ball, name: muzzle, bone: head, at: [0, 46, 33], size: [26, 16, 18], color: gold}
  - {type: ball, name: lion nose, bone: head, at: [0, 51, 41], size: [11, 7, 7], color: dark}
  - type: ball
    name: lion ears
    bone: head
    at: [22, 63, 12]
    size: [16, 16, 8]
    color: steel
    mirror: true
  - {type: model, name: weapon, bone: hand_r, model: sword, scale: 122, colors: {steel: "#c8d4e8"}}
