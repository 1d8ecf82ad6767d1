format: 1
colors: {vapour: "#585c8c", mist: "#b8bce0"}
parts:
  - {type: ball, name: heart, at: [0, 14, 0], size: [130, 90, 130], color: vapour, fade: mist}
  - type: ball
    name: billows
    at: [0, 0, 62]
    size: [84, 62, 84]
    color: vapour
    fade: mist
    vary: 8
    around: 6
