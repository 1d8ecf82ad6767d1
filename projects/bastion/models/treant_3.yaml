format: 1
extends: treant_2
build: {size: 110, bulk: 108}
colors: {leaves: "#126c68"}
parts:
  - type: limb
    name: antlers
    bone: head
    at: [18, 62, 0]
    to: [30, 44, 0]
    bend: [12, -6, 0]
    radii: [6, 4, 2]
    color: bark
    mirror: true
  - type: ball
    name: blossom
    bone: head
    at: [0, 72, 14]
    size: [14, 14, 14]
    color: "#ffb0d0"
    around: 5
  - {type: model, name: weapon, bone: hand_r, model: club, scale: 85}
