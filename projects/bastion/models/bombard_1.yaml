format: 1
colors: {footing: "#aaa498", stone: "#e9e1cd", iron: "#565c6a"}
bones:
  - {name: deck, at: [0, 58, 0]}
parts:
  - {type: lathe, name: wall, profile: [[112, 0], [102, 58], [0, 58]], color: footing, fade: stone}
  - type: box
    name: footing
    at: [36, 14, 100]
    turn: [0, 20, 0]
    size: [42, 28, 22]
    round: 4
    color: footing
    vary: 10
    around: 9
  - type: cylinder
    name: band
    bone: deck
    at: [0, -10, 0]
    size: [214, 10, 214]
    round: 0
    color: side
  - {type: model, name: gun, bone: deck, model: cannon}
  - type: ball
    name: shot
    bone: deck
    at: [62, 13, 56]
    size: [26, 26, 26]
    color: iron
    metal: 60
    copies: 2
    step: [16, 0, -21]
