format: 1
extends: barrier_1
colors: {granite: "#8c8a96"}
remove: [beam]
parts:
  - type: box
    name: posts
    at: [78, 56, 0]
    size: [40, 112, 50]
    round: 4
    taper: 84
    color: granite
    mirror: true
  - {type: model, name: grate, model: portcullis, scale: 106}
  - {type: box, name: caps, at: [78, 116, 0], size: [42, 14, 50], color: side, mirror: true}
