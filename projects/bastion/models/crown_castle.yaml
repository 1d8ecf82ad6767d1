format: 1
colors: {stone: "#e9e1cd", footing: "#aaa498", gold: "#f5c542", window: "#ffc860"}
parts:
  - {type: box, name: ward, at: [0, 62, 20], size: [340, 124, 250], round: 0, color: stone}
  - {type: box, name: plinth, at: [0, 12, 20], size: [356, 24, 266], round: 0, color: footing}
  - {type: box, name: yard, at: [0, 125, 20], size: [304, 4, 214], round: 0, color: footing}
  - type: box
    name: battlements
    at: [-108, 138, 136]
    size: [34, 32, 20]
    round: 0
    color: stone
    copies: 5
    step: [54, 0, 0]
  - type: box
    name: battlements
    at: [160, 138, -40]
    size: [20, 32, 34]
    round: 0
    color: stone
    mirror: true
    copies: 3
    step: [0, 0, 58]
  - type: lathe
    name: towers
    at: [166, 0, -96]
    profile: [[56, 0], [48, 170], [58, 184], [58, 204]]
    color: stone
    mirror: true
    copies: 2
    step: [0, 0, 226]
  - type: lathe
    name: roofs
    at: [166, 0, -96]
    profile: [[0, 202], [72, 198], [34, 256], [0, 326]]
    color: side
    mirror: true
    copies: 2
    step: [0, 0, 226]
  - type: ball
    name: finials
    at: [166, 326, -96]
    size: [18, 18, 18]
    color: gold
    metal: 80
    mirror: true
    copies: 2
    step: [0, 0, 226]
  - {type: box, name: keep, at: [0, 210, -24], size: [170, 180, 150], round: 0, color: stone}
  - type: lathe
    name: keep roof
    at: [0, 296, -24]
    profile: [[0, 0], [142, -4], [66, 64], [0, 150]]
    sides: 4
    color: side
  - {type: box, name: eaves, at: [0, 292, -24], size: [204, 10, 204], round: 0, color: trim}
  - {type: model, name: banner, at: [0, 420, -24], model: banner}
  - {type: model, name: door, at: [0, 0, 134], model: crown_door, scale: 135}
  - type: model
    name: hangings
    at: [84, 112, 148]
    model: crown_hanging
    scale: 105
    mirror: true
  - type: box
    name: windows
    at: [-50, 236, 52]
    size: [22, 42, 6]
    round: 0
    color: window
    glow: 80
    copies: 3
    step: [50, 0, 0]
  - {type: model, name: crest, at: [0, 176, 42], model: shield, scale: 85}
  - type: box
    name: slits
    at: [166, 130, 180]
    size: [14, 34, 8]
    round: 0
    color: window
    glow: 80
    mirror: true
