format: 1
parts:
  - {type: lathe, name: tar, profile: [[88, 0], [80, 5], [0, 6]], color: "#16121a", metal: 90}
  - type: ball
    name: spills
    at: [0, 2, 76]
    size: [52, 9, 52]
    color: "#16121a"
    metal: 90
    around: 5
  - type: ball
    name: bubbles
    at: [0, 6, 44]
    size: [24, 18, 24]
    color: "#2a2430"
    metal: 90
    around: 4
  - {type: model, name: fire, at: [24, 2, 0], model: flames, scale: 36, around: 2}
