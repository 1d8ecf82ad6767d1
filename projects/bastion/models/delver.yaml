format: 1
extends: brute
build: {size: 84, bulk: 108, head: 118, legs: 80}
colors: {skin: "#6a5478", cloth: "#5c8a38"}
remove: [tusks, jaw, ears, hair, pauldron, spikes, weapon, brows]
parts:
  - type: limb
    name: nose
    bone: head
    at: [0, 20, 26]
    to: [0, -3, 28]
    radii: [16, 7]
    color: skin
    fade: "#f0a0a8"
  - {type: ball, name: nose tip, bone: head, at: [0, 19, 60], size: [17, 14, 14], color: "#ff8c9c"}
  - {type: box, name: teeth, bone: head, at: [0, 6, 46], size: [12, 13, 4], color: bone}
  - type: lathe
    name: helmet
    bone: head
    at: [0, 38, 6]
    profile: [[0, 0], [35, 0], [27, 6], [22, 18], [0, 24]]
    color: "#d8a83c"
    metal: 50
  - {type: limb, name: candle, bone: head, at: [0, 60, 8], to: [0, 14, 0], color: bone}
  - type: ball
    name: flame
    bone: head
    at: [0, 88, 8]
    size: [13, 22, 13]
    taper: 30
    color: "#ffb030"
    fade: "#fff6a0"
    glow: 100
  - {type: ball, name: hands, bone: hand_l, size: [34, 24, 30], color: "#f0a0a8", mirror: true}
  - type: limb
    name: claws
    bone: hand_l
    at: [-12, 0, 10]
    to: [0, -6, 36]
    bend: [0, 6, 0]
    radii: [6, 5, 1]
    color: bone
    mirror: true
    copies: 3
    step: [12, 0, 0]
  - {type: ball, name: belly, bone: chest, at: [0, 16, 12], size: [40, 44, 28], color: "#a890b0"}
