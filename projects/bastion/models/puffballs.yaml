format: 1
parts:
  - {type: lathe, name: soil, profile: [[90, 0], [60, 5], [0, 7]], color: "#4a6a50"}
  - type: model
    name: toadstools
    at: [0, 0, 62]
    turn: [14, 0, 0]
    model: toadstool
    scale: 76
    colors: {cap: "#9a48d8"}
    around: 5
  - type: ball
    name: puffs
    at: [0, 14, 24]
    size: [34, 34, 34]
    color: "#d8ff60"
    glow: 50
    around: 3
