format: 1
extends: garrison_1
colors: {stone: "#e9e1cd"}
remove: [hall]
parts:
  - {type: box, name: keep, at: [0, 80, 0], size: [170, 150, 160], round: 0, color: stone}
  - {type: box, name: band, at: [0, 146, 0], size: [178, 12, 168], round: 0, color: side}
  - type: box
    name: battlements
    at: [-36, 164, 76]
    size: [24, 26, 16]
    round: 0
    color: stone
    copies: 3
    step: [36, 0, 0]
  - {type: box, name: upper keep, at: [0, 170, -14], size: [108, 40, 94], round: 0, color: stone}
  - {type: model, name: hall, at: [0, 160, -14], model: crown_hall, scale: 72}
  - {type: model, name: banner, at: [0, 270, -50], model: banner, scale: 60}
  - {type: model, name: door, at: [0, 10, 74], model: crown_door, scale: 115}
  - {type: model, name: crest, at: [0, 128, 72], model: shield, scale: 60}
  - type: lathe
    name: towers
    at: [82, 0, 72]
    profile: [[36, -16], [30, 120]]
    color: stone
    mirror: true
  - {type: model, name: turrets, at: [82, 130, 72], model: crown_turret, scale: 95, mirror: true}
  - {type: model, name: turrets, at: [82, 160, -72], model: crown_turret, mirror: true}
