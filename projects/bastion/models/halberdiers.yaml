format: 1
extends: garrison_3
remove: [hall, turrets, towers, battlements, upper keep, banner]
parts:
  - {type: box, name: keep, at: [0, 60, 0], size: [200, 110, 170], round: 0, color: stone}
  - {type: box, name: band, at: [0, 106, 0], size: [208, 12, 178], round: 0, color: side}
  - type: box
    name: battlements
    at: [-84, 126, 78]
    size: [32, 28, 20]
    round: 0
    color: stone
    copies: 4
    step: [56, 0, 0]
  - {type: box, name: donjon, at: [0, 170, -26], size: [124, 130, 112], round: 0, color: stone}
  - type: lathe
    name: roof
    at: [0, 232, -26]
    profile: [[0, 0], [112, -4], [48, 44], [0, 110]]
    sides: 4
    color: side
  - {type: box, name: eaves, at: [0, 228, -26], size: [160, 8, 160], round: 0, color: trim}
  - {type: model, name: crest, at: [0, 184, 20], model: shield, scale: 90}
  - type: model
    name: arms
    at: [66, 170, 66]
    turn: [0, 55, 0]
    model: halberd
    scale: 125
    mirror: true
  - {type: model, name: door, at: [0, 10, 78], model: crown_door}
