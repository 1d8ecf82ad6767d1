format: 1
extends: thornbow_1
colors: {moon: "#aef0ff"}
bones:
  - {name: deck, at: [0, 160, 0]}
parts:
  - type: lathe
    name: trunk
    profile: [[66, 10], [46, 80], [52, 130], [70, 160]]
    smooth: true
    color: bark
  - type: ball
    name: collar
    bone: deck
    at: [0, -12, 72]
    size: [70, 48, 70]
    color: "#1e6a3c"
    fade: side
    vary: 10
    sway: 30
    around: 7
  - {type: model, name: bow, bone: deck, at: [0, 4, 0], model: living_bow, scale: 108}
  - {type: ball, name: hollow, at: [0, 84, 42], size: [26, 40, 14], color: moon, glow: 90}
