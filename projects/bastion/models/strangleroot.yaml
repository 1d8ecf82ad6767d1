format: 1
colors: {bark: "#6a4630", bone: "#f4ead0", leaves: "#58b23c"}
bones:
  - {name: roots}
parts:
  - type: lathe
    name: mound
    profile: [[114, 0], [100, 18], [0, 28]]
    smooth: true
    color: "#4a3a2c"
    fade: "#5a6a30"
  - type: lathe
    name: maw
    profile: [[76, 16], [70, 70], [56, 84], [44, 60]]
    smooth: true
    color: bark
  - {type: cylinder, name: throat, at: [0, 66, 0], size: [100, 6, 100], color: "#c8ff50", glow: 90}
  - type: cylinder
    name: teeth
    at: [0, 92, 52]
    turn: [-20, 0, 0]
    size: [20, 38, 20]
    round: 0
    taper: 0
    sides: 4
    color: bone
    around: 8
  - type: limb
    name: roots
    bone: roots
    at: [0, 10, 78]
    turn: [0, 10, 0]
    to: [14, 240, -50]
    bend: [22, 30, 62]
    radii: [26, 22, 15, 9, 2]
    color: bark
    fade: "#e8c890"
    sway: 50
    around: 5
  - type: ball
    name: knots
    bone: roots
    at: [20, 128, 128]
    turn: [0, 10, 0]
    size: [30, 16, 40]
    color: leaves
    around: 5
animations:
  - keys:
      - {bone: roots, turn: [0, -5, 0]}
      - {bone: roots, at: 50, turn: [0, 5, 0]}
  - name: fight
    keys:
      - {bone: roots}
      - {bone: roots, at: 32, scale: 110}
      - {bone: roots, at: 50, turn: [0, 40, 0], scale: 80}
