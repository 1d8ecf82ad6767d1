format: 1
colors: {cap: "#9a48d8"}
bones:
  - {name: spores, at: [0, 250, 0], motion: spins}
parts:
  - type: lathe
    name: mound
    profile: [[114, 0], [100, 18], [0, 26]]
    smooth: true
    color: "#3a3a4c"
    fade: "#4a6a50"
  - type: limb
    name: stalk
    at: [0, 10, -10]
    to: [0, 160, 0]
    radii: [40, 28, 26]
    color: "#f0e8d8"
  - type: lathe
    name: cap
    at: [0, 150, -10]
    profile: [[0, 10], [104, 0], [96, 40], [56, 78], [0, 90]]
    smooth: true
    color: cap
    fade: "#e080f0"
  - type: ball
    name: spots
    at: [0, 207, 66]
    turn: [42, 0, 0]
    size: [34, 12, 30]
    color: "#d8ff60"
    glow: 60
    around: 6
  - type: ball
    name: crown spot
    at: [0, 238, -10]
    size: [40, 12, 40]
    color: "#d8ff60"
    glow: 60
  - type: model
    name: toadstools
    at: [0, 8, 82]
    turn: [16, 0, 0]
    model: toadstool
    scale: 140
    colors: {cap: "#40c8b0"}
    around: 3
  - type: ball
    name: spores
    bone: spores
    at: [0, 10, 90]
    size: [18, 18, 18]
    color: "#d8ff60"
    glow: 100
    around: 5
