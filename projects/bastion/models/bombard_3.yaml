format: 1
extends: bombard_2
bones:
  - {name: deck, at: [0, 156, 0]}
parts:
  - type: lathe
    name: wall
    profile: [[114, 0], [98, 120], [114, 140], [114, 156], [0, 156]]
    color: footing
    fade: stone
  - type: cylinder
    name: band
    bone: deck
    at: [0, -8, 0]
    size: [234, 10, 234]
    round: 0
    color: side
  - type: box
    name: buttresses
    at: [102, 52, 0]
    turn: [0, 90, 0]
    size: [34, 104, 44]
    round: 3
    taper: 70
    color: stone
    mirror: true
  - type: model
    name: gun
    bone: deck
    at: [0, 8, 0]
    model: cannon
    scale: 138
    colors: {iron: "#c9903c", gold: "#ffe070"}
  - type: model
    name: hangings
    bone: deck
    at: [66, -16, 96]
    turn: [0, 35, 0]
    model: crown_hanging
    mirror: true
  - {type: model, name: door, at: [0, 0, 100], model: crown_door}
