format: 1
colors: {bark: "#7a5232"}
parts:
  - type: lathe
    name: mound
    profile: [[104, 0], [90, 14], [0, 22]]
    smooth: true
    color: "#245c40"
    fade: "#3c8450"
  - type: limb
    name: roots
    at: [0, 62, 38]
    turn: [0, 14, 0]
    to: [10, -54, 62]
    bend: [4, -10, -6]
    radii: [22, 15, 8]
    color: bark
    around: 6
