format: 1
extends: barrier_2
colors: {ember: "#ff8a20", flame: "#ffe870"}
parts:
  - type: box
    name: posts
    at: [82, 70, 0]
    size: [48, 140, 62]
    round: 4
    taper: 84
    color: granite
    mirror: true
  - {type: box, name: caps, at: [0, 142, 0], size: [214, 24, 56], round: 4, color: side}
  - {type: model, name: grate, model: portcullis, scale: 115}
  - type: ball
    name: lamps
    at: [82, 168, 0]
    size: [28, 34, 28]
    color: ember
    fade: flame
    glow: 100
    mirror: true
