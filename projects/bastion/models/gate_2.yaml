format: 1
extends: gate_1
bones:
  - {name: winch, at: [0, 216, 0]}
parts:
  - type: box
    name: piers
    at: [70, 96, 0]
    size: [58, 150, 112]
    round: 4
    taper: 86
    color: granite
    mirror: true
  - type: box
    name: lintel
    at: [0, 160, 0]
    size: [200, 38, 110]
    round: 4
    color: granite
    shade: 112
  - {type: model, name: grate, at: [0, 22, 40], model: portcullis}
  - type: box
    name: furnace
    at: [0, 84, -10]
    size: [90, 120, 60]
    round: 0
    color: ember
    fade: flame
    glow: 80
  - {type: box, name: caps, at: [0, 182, 0], size: [210, 12, 120], round: 3, color: side}
  - type: model
    name: wheels
    bone: winch
    at: [62, 0, 0]
    turn: [0, 90, 0]
    model: gear
    scale: 76
    mirror: true
