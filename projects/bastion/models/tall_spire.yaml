format: 1
extends: spire
colors: {magic: "#6fe3ff"}
bones:
  - {name: tip, at: [0, 200, 0]}
parts:
  - {type: lathe, name: shaft, profile: [[62, 28], [36, 100], [26, 200]], sides: 6, color: marble}
  - type: plate
    name: fins
    at: [0, 24, 0]
    turn: [0, -30, 0]
    outline: [[30, 0], [94, 0], [90, 46], [58, 44], [30, 130]]
    thickness: 16
    bevel: 0
    color: side
    around: 3
  - type: plate
    name: window
    at: [0, 96, 34]
    outline: [[0, -24], [10, 0], [0, 30], [-10, 0]]
    thickness: 10
    bevel: 0
    color: magic
    glow: 100
