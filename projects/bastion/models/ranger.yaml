format: 1
extends: archer
colors:
  hair: "#f4e08a"
  hat: "#2f8a5a"
  cloth: side
  legs: "#6a5236"
  hood: "#2f8a5a"
  tips: "#b4e05a"
remove: [feather, hair]
parts:
  - {type: model, name: hat, bone: head, model: hood}
  - type: plate
    name: ears
    bone: head
    at: [28, 24, 10]
    outline: [[0, -6], [26, 14], [0, 8]]
    thickness: 5
    color: skin
    mirror: true
  - type: sheet
    name: cape
    bone: cape
    at: [0, 0, -4]
    size: [44, 76]
    flare: 160
    curl: 10
    folds: 3
    notch: 14
    color: hood
    fade: tips
    sway: 100
