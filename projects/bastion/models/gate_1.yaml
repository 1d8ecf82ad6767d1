format: 1
colors: {granite: "#8c8a96", ember: "#ff8a20", flame: "#ffe870", wood: "#8a5a32", iron: "#565c6a"}
bones:
  - {name: winch, at: [0, 150, 0]}
parts:
  - {type: model, name: base, model: forge_base}
  - type: box
    name: piers
    at: [66, 80, 0]
    size: [50, 120, 96]
    round: 4
    taper: 86
    color: granite
    mirror: true
  - type: box
    name: furnace
    at: [0, 70, -20]
    size: [90, 96, 40]
    round: 0
    color: ember
    fade: flame
    glow: 80
  - {type: model, name: grate, at: [0, 22, 30], model: portcullis, scale: 84}
  - {type: cylinder, name: drum, bone: winch, turn: [0, 0, 90], size: [52, 110, 52], color: wood}
  - type: cylinder
    name: chain
    bone: winch
    at: [-20, 0, 0]
    turn: [0, 0, 90]
    size: [60, 14, 60]
    color: iron
    metal: 60
    copies: 3
    step: [20, 0, 0]
  - type: box
    name: caps
    at: [66, 148, 0]
    size: [54, 22, 96]
    round: 4
    color: side
    mirror: true
animations:
  - keys:
      - {bone: winch}
      - {bone: winch, at: 50, turn: [40, 0, 0]}
