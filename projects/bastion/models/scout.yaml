format: 1
extends: person
build: {size: 92, bulk: 88}
colors: {cloth: "#66748c", hood: "#8a98b0", legs: "#3c4252", hair: "#f0cc60"}
remove: [ears, mouth, hair]
parts:
  - {type: model, name: hood, bone: head, model: hood}
  - {type: ball, name: scarf, bone: head, at: [0, 9, 10], size: [52, 26, 44], color: "#2c3040"}
  - type: limb
    name: braid
    bone: head
    at: [18, 10, 18]
    to: [6, -42, 10]
    radii: [8, 6, 7, 3]
    color: hair
    sway: 40
  - type: sheet
    name: cape
    bone: cape
    at: [0, 0, -4]
    size: [44, 74]
    flare: 160
    curl: 10
    folds: 2
    notch: -14
    color: hood
    sway: 100
  - {type: model, name: weapon, bone: hand_r, model: sword, scale: 62}
  - {type: model, name: dagger, bone: hand_l, model: sword, scale: 55}
