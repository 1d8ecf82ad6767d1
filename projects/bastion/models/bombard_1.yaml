format: 1
colors: {footing: "#aaa498", stone: "#e9e1cd", iron: "#565c6a"}
bones:
  - {name: deck, at: [0, 58, 0]}
parts:
  - {type: lathe, name: wall, profile: [[112, 0], [102, 58], [0, 58]], color: footing, fade: stone}
  - type: box
    name: footing
    at: [0, 14, 104]
    size: [56, 28, 22]
    round: 4
    color: footing
    vary: 10
    around: 10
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
    at: [72, 13, 52]
    size: [28, 28, 28]
    color: iron
    metal: 60
    copies: 2
    step: [14, 0, -25]
