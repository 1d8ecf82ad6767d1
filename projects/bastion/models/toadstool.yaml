format: 1
colors: {cap: "#e2483a", white: "#f6f3ea"}
parts:
  - {type: limb, name: stalk, to: [0, 34, 0], radii: [9, 7], color: white}
  - type: lathe
    name: cap
    at: [0, 30, 0]
    profile: [[0, 2], [28, 0], [24, 14], [0, 24]]
    smooth: true
    color: cap
  - type: ball
    name: spots
    at: [0, 46, 17]
    turn: [32, 0, 0]
    size: [11, 5, 10]
    color: white
    around: 4
