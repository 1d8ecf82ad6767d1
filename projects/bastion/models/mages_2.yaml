format: 1
extends: mages_1
bones:
  - {name: deck, at: [0, 190, 0]}
parts:
  - type: lathe
    name: wall
    profile: [[82, 20], [62, 150], [74, 166], [74, 190]]
    color: "#c8c0b0"
    fade: stone
  - {type: cylinder, name: band, at: [0, 104, 0], size: [146, 12, 146], round: 0, color: side}
  - type: box
    name: windows
    at: [0, 136, 62]
    size: [20, 34, 10]
    round: 0
    color: magic
    glow: 80
    around: 4
  - type: ball
    name: sparks
    bone: focus
    at: [0, 0, 52]
    size: [16, 16, 16]
    color: magic
    glow: 100
    around: 3
