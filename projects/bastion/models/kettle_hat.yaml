format: 1
colors: {steel: "#8e9ab0"}
parts:
  - type: lathe
    name: hat
    at: [0, 40, 0]
    turn: [-10, 0, 0]
    profile: [[0, 2], [44, -3], [31, 8], [26, 22], [0, 31]]
    color: steel
    metal: 80
