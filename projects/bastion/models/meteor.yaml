format: 1
colors: {flame: "#ffe870"}
parts:
  - type: lathe
    name: rock
    turn: [20, 0, 30]
    profile: [[0, -30], [24, -20], [32, 4], [20, 26], [0, 31]]
    sides: 6
    color: "#3a2c34"
    fade: "#6a4c48"
  - type: limb
    name: tail
    at: [0, 0, -4]
    to: [0, 0, -84]
    radii: [26, 18, 2]
    color: flame
    fade: "#ff4a14"
    glow: 100
