format: 1
extends: pit_2
colors: {log: "#96643a"}
parts:
  - type: model
    name: kegs
    at: [0, 10, 58]
    model: keg
    scale: 125
    colors: {wood: "#d09c58"}
    around: 4
  - {type: cylinder, name: shelf, at: [0, 94, 0], size: [170, 12, 170], sides: 8, color: side}
  - {type: model, name: top keg, at: [0, 100, 0], model: powder_keg, scale: 165}
  - {type: model, name: mark, at: [0, 152, 48], model: skull, scale: 90}
  - type: limb
    name: gallows
    at: [84, 8, -50]
    to: [0, 270, 0]
    radii: [11]
    color: log
    mirror: true
  - type: sheet
    name: awning
    at: [0, 274, -50]
    turn: [-22, 0, 0]
    size: [168, 110]
    folds: 3
    notch: 18
    color: side
    sway: 40
  - {type: limb, name: beam, at: [-98, 274, -50], to: [196, 0, 0], radii: [9], color: log}
