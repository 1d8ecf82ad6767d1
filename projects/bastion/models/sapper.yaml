format: 1
extends: person
build: {size: 96, bulk: 122}
colors: {cloth: "#d8c8a0", legs: "#4c505c", hair: "#3a2c24"}
parts:
  - {type: model, name: hat, bone: head, model: kettle_hat}
  - type: ball
    name: lamp
    bone: head
    at: [0, 56, 26]
    size: [17, 17, 17]
    color: "#ffe680"
    glow: 100
  - type: limb
    name: moustache
    bone: head
    at: [2, 15, 29]
    to: [18, -6, -3]
    radii: [5, 5, 2]
    color: hair
    mirror: true
  - type: box
    name: apron
    bone: chest
    at: [0, 10, 18]
    size: [34, 52, 10]
    round: 4
    color: leather
  - type: model
    name: keg
    bone: chest
    at: [28, 30, -40]
    turn: [0, 0, 90]
    model: keg
    scale: 88
  - {type: model, name: weapon, bone: hand_r, model: pick}
