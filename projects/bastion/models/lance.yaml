format: 1
colors: {white: "#f6f3ea", steel: "#b4c0d4"}
parts:
  - type: lathe
    name: lance
    profile: [[0, -40], [4, -40], [4, 12], [17, 14], [7, 36], [0, 190]]
    color: white
    fade: steel
    metal: 30
  - type: sheet
    name: pennant
    at: [0, 140, -2]
    turn: [0, -90, -90]
    size: [26, 50]
    flare: 50
    notch: 14
    color: trim
    sway: 100
