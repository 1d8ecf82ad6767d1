format: 1
colors: {log: "#96643a"}
bones:
  - {name: deck, at: [0, 90, 0]}
  - {name: crew, parent: deck, at: [0, 8, 0], motion: aims}
parts:
  - {type: model, name: ground, model: war_ground}
  - type: limb
    name: legs
    at: [68, 6, 68]
    to: [-12, 100, -12]
    radii: [13]
    color: log
    around: 4
  - type: limb
    name: floor
    bone: deck
    at: [-64, 0, -76]
    to: [0, 0, 152]
    radii: [13]
    color: "#e8c890"
    vary: 10
    copies: 6
    step: [26, 0, 0]
  - {type: limb, name: rails, bone: deck, at: [-76, 34, 70], to: [152, 0, 0], color: log, around: 4}
  - type: limb
    name: posts
    bone: deck
    at: [66, -10, 66]
    to: [6, 62, 6]
    radii: [10, 9, 2]
    color: log
    fade: "#e0bc84"
    around: 4
  - type: sheet
    name: hide
    bone: deck
    at: [0, 34, 78]
    size: [84, 64]
    folds: 2
    notch: 16
    color: side
    sway: 40
  - {type: model, name: hunter, bone: crew, model: hunter, scale: 88}
