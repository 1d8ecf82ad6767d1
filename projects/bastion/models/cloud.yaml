format: 1
colors: {vapour: "#2c2c58", mist: "#7c80b4"}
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
