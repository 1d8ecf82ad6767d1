format: 1
extends: archers_1
colors: {window: "#ffc860"}
remove: [posts, rails]
bones:
  - {name: deck, at: [0, 172, 0]}
parts:
  - type: lathe
    name: wall
    profile: [[118, 26], [102, 140], [128, 160], [128, 172]]
    sides: 4
    color: stone
  - {type: box, name: floor, bone: deck, size: [170, 6, 170], round: 0, color: wood, shade: 118}
  - type: box
    name: band
    bone: deck
    at: [0, -14, 0]
    size: [188, 12, 188]
    round: 0
    color: side
  - type: box
    name: parapet
    bone: deck
    at: [0, 8, 82]
    size: [180, 22, 18]
    round: 0
    color: stone
    around: 4
  - type: box
    name: battlements
    bone: deck
    at: [78, 26, 78]
    size: [36, 46, 36]
    round: 3
    color: stone
    around: 4
  - type: box
    name: merlons
    bone: deck
    at: [0, 26, 82]
    size: [36, 34, 20]
    round: 3
    color: stone
    around: 4
  - type: box
    name: quoins
    at: [70, 44, 70]
    size: [28, 22, 28]
    round: 0
    color: footing
    shade: 112
    vary: 8
    around: 4
    copies: 3
    step: [-2, 36, -2]
  - {type: model, name: door, at: [0, 0, 80], model: crown_door}
  - type: box
    name: window
    at: [0, 118, 74]
    size: [18, 32, 8]
    round: 0
    color: window
    glow: 80
    around: 4
