format: 1
extends: person
build: {size: 92, bulk: 88}
colors: {cloth: "#66748c", hood: "#8a98b0", legs: "#3c4252", hair: "#f0cc60", white: "#f6f3ea"}
remove: [ears, mouth]
parts:
  - {type: model, name: hood, bone: head, model: hood}
  - {type: ball, name: scarf, bone: head, at: [0, 10, 12], size: [50, 24, 42], color: white}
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
