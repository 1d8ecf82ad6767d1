format: 1
colors: {footing: "#aaa498", stone: "#e9e1cd", wood: "#8a5a32"}
bones:
  - {name: deck, at: [0, 104, 0]}
  - {name: crew, parent: deck, at: [0, 6, 0], motion: aims}
parts:
  - type: lathe
    name: footing
    profile: [[136, -16], [130, 26], [0, 26]]
    sides: 4
    color: footing
  - {type: lathe, name: wall, profile: [[118, 26], [106, 98]], sides: 4, color: stone}
  - {type: box, name: floor, bone: deck, size: [184, 14, 184], color: wood, shade: 118}
  - type: box
    name: posts
    bone: deck
    at: [84, 22, 84]
    size: [18, 54, 18]
    color: wood
    around: 4
  - type: box
    name: rails
    bone: deck
    at: [0, 26, 86]
    size: [160, 22, 8]
    round: 0
    color: side
    around: 4
  - {type: model, name: door, at: [0, 0, 78], model: crown_door, scale: 85}
  - {type: model, name: archer, bone: crew, model: archer, scale: 88}
