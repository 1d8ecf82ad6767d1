format: 1
extends: person
fight: cast
build: {size: 98}
colors: {cloth: "#4a2c7c", hood: "#38215e", skin: "#b48cf0"}
remove: [ears, nose, pupils, brows, mouth, hair, belt, buckle, thighs, shins, feet, thumbs]
parts:
  - {type: ball, name: head, bone: head, at: [0, 26, 2], size: [52, 52, 52], color: "#140c22"}
  - type: ball
    name: eyes
    bone: head
    at: [11, 27, 26]
    turn: [0, 20, 18]
    size: [13, 9, 8]
    color: "#8affe0"
    glow: 100
    mirror: true
  - {type: model, name: hood, bone: head, model: hood}
  - type: limb
    name: skirt
    bone: hips
    at: [0, 4, 0]
    to: [0, -44, -40]
    bend: [0, -12, 16]
    radii: [24, 22, 12, 2]
    color: cloth
    fade: "#8affe0"
    glow: 30
    sway: 80
  - type: sheet
    name: cape
    bone: cape
    at: [0, 0, -4]
    size: [54, 92]
    flare: 190
    curl: 12
    folds: 3
    notch: 24
    color: hood
    fade: "#a86cf0"
    sway: 100
  - type: limb
    name: claws
    bone: hand_l
    at: [-7, 0, 6]
    to: [0, -6, 26]
    radii: [4, 1]
    color: "#8affe0"
    glow: 70
    mirror: true
    copies: 3
    step: [7, 0, 0]
