format: 1
extends: brute
build: {size: 176, bulk: 128, head: 112, legs: 84}
colors: {skin: "#5a9a34", cloth: "#7a2cb0", dark: "#2a2430", slime: "#9df03c", wood: "#8a5a32"}
remove: [hair, ears, tusks, nose, brows, pauldron, spikes, strap, bracers]
parts:
  - {type: ball, name: head, bone: head, at: [0, 20, 12], size: [74, 46, 60], color: skin}
  - {type: ball, name: jaw, bone: head, at: [0, 6, 16], size: [76, 30, 60], color: "#cfe07a"}
  - {type: ball, name: lips, bone: head, at: [0, 14, 17], size: [78, 5, 62], color: "#2c4a1c"}
  - type: ball
    name: lids
    bone: head
    at: [20, 40, 24]
    size: [26, 26, 26]
    color: skin
    mirror: true
  - type: ball
    name: eyes
    bone: head
    at: [21, 41, 30]
    size: [19, 19, 19]
    color: "#ffe040"
    glow: 70
    mirror: true
  - type: ball
    name: pupils
    bone: head
    at: [21, 42, 38]
    size: [12, 5, 5]
    color: dark
    mirror: true
  - type: cylinder
    name: crown
    bone: head
    at: [0, 49, 4]
    size: [38, 14, 38]
    taper: 115
    color: gold
    metal: 80
  - type: cylinder
    name: points
    bone: head
    at: [0, 64, 19]
    size: [13, 22, 13]
    taper: 0
    sides: 4
    color: gold
    metal: 80
    around: 6
  - {type: ball, name: belly, bone: chest, at: [0, 10, 9], size: [54, 56, 46], color: "#cfe07a"}
  - {type: ball, name: collar, bone: chest, at: [0, 46, -8], size: [68, 22, 44], color: "#b070e0"}
  - type: sheet
    name: cape
    bone: cape
    at: [0, 0, -8]
    turn: [8, 0, 0]
    size: [54, 92]
    flare: 160
    curl: 8
    folds: 3
    notch: 10
    color: cloth
    sway: 80
  - type: ball
    name: warts
    bone: arm_l
    at: [8, 4, 0]
    size: [12, 12, 12]
    color: slime
    glow: 40
    mirror: true
    copies: 2
    step: [3, -14, 4]
  - type: limb
    name: weapon
    bone: hand_r
    at: [0, -40, 0]
    to: [0, 130, 0]
    radii: [4, 5]
    color: wood
  - type: ball
    name: sceptre
    bone: hand_r
    at: [0, 98, 0]
    size: [34, 34, 34]
    color: slime
    shade: 88
    glow: 70
  - type: limb
    name: claws
    bone: hand_r
    at: [4, 78, 0]
    to: [12, 38, 0]
    bend: [12, -4, 0]
    radii: [4, 4, 1]
    color: gold
    metal: 80
    around: 4
