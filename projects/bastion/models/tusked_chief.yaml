format: 1
extends: brute
build: {size: 118}
colors: {skin: "#b9784a", cloth: side, hair: "#1e1a1c"}
parts:
  - type: limb
    name: tusks
    bone: head
    at: [16, 10, 36]
    to: [18, 36, 10]
    bend: [10, -6, 8]
    radii: [6, 6, 1]
    color: bone
    mirror: true
  - {type: ball, name: pelt, bone: chest, at: [0, 46, -10], size: [72, 30, 48], color: "#e8dcc0"}
  - type: sheet
    name: cape
    bone: cape
    at: [0, 0, -8]
    size: [50, 78]
    flare: 140
    curl: 8
    folds: 3
    notch: 14
    color: side
    sway: 80
  - type: plate
    name: feathers
    bone: head
    at: [8, 42, -4]
    turn: [-20, 0, -14]
    outline: [[0, 0], [9, 22], [0, 48], [-9, 22]]
    color: bone
    fade: side
    mirror: true
  - type: plate
    name: feathers
    bone: head
    at: [18, 36, -4]
    turn: [-20, 0, -46]
    outline: [[0, 0], [9, 22], [0, 44], [-9, 22]]
    color: bone
    fade: side
    mirror: true
  - type: box
    name: paint
    bone: head
    at: [0, 40, 31]
    turn: [-30, 0, 0]
    size: [7, 18, 6]
    color: side
  - {type: model, name: weapon, bone: hand_r, model: axe, scale: 130}
