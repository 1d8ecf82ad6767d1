format: 1
extends: bombard_1
remove: [shot]
bones:
  - {name: deck, at: [0, 104, 0]}
parts:
  - type: lathe
    name: wall
    profile: [[112, 0], [100, 80], [110, 92], [110, 104], [0, 104]]
    color: footing
    fade: stone
  - type: cylinder
    name: band
    bone: deck
    at: [0, -8, 0]
    size: [226, 10, 226]
    round: 0
    color: side
  - type: box
    name: battlements
    bone: deck
    at: [0, 12, 99]
    size: [42, 32, 22]
    round: 4
    color: stone
    around: 8
  - {type: model, name: gun, bone: deck, at: [0, 6, 0], model: cannon, scale: 118}
  - {type: model, name: door, at: [0, 0, 100], model: crown_door, scale: 85}
