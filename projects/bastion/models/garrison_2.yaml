format: 1
extends: garrison_1
colors: {stone: "#e9e1cd", window: "#ffc860"}
parts:
  - {type: model, name: hall, at: [26, 10, 4], model: crown_hall}
  - {type: model, name: crest, at: [26, 132, 60], model: shield, scale: 60}
  - type: lathe
    name: keep
    at: [-64, 0, -34]
    profile: [[50, 0], [44, 180], [54, 190], [54, 200]]
    color: stone
  - type: lathe
    name: keep roof
    at: [-64, 0, -34]
    profile: [[0, 198], [66, 194], [32, 246], [0, 310]]
    color: side
  - type: box
    name: keep window
    at: [-64, 156, 10]
    size: [16, 30, 8]
    round: 0
    color: window
    glow: 80
  - {type: model, name: banner, at: [-84, 10, 76], model: banner, scale: 80}
