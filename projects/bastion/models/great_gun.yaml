format: 1
extends: bombard_3
build: {bulk: 106}
parts:
  - type: model
    name: gun
    bone: deck
    at: [0, 8, 0]
    model: long_cannon
    scale: 158
    colors: {iron: "#3a4050"}
