format: 1
extends: archers_2
bones:
  - {name: deck, at: [0, 236, 0]}
parts:
  - type: lathe
    name: wall
    profile: [[120, 26], [100, 200], [132, 222], [132, 236]]
    sides: 4
    color: stone
  - type: box
    name: quoins
    at: [71, 44, 71]
    size: [28, 22, 28]
    round: 0
    color: footing
    shade: 112
    vary: 8
    around: 4
    copies: 4
    step: [-2, 40, -2]
  - type: model
    name: hanging
    bone: deck
    at: [0, -22, 95]
    model: crown_hanging
    scale: 115
    around: 4
  - {type: model, name: turrets, bone: deck, at: [82, 6, -80], model: crown_turret, mirror: true}
  - {type: model, name: archer, bone: crew, at: [36, 0, 8], model: archer, scale: 84, mirror: true}
