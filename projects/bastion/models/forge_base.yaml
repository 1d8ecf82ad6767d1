format: 1
colors: {slate: "#5a5866", granite: "#8c8a96"}
parts:
  - {type: lathe, name: plinth, profile: [[122, 0], [116, 24], [0, 24]], sides: 8, color: slate}
  - type: box
    name: feet
    at: [72, 26, 72]
    turn: [0, 45, 0]
    size: [44, 52, 40]
    round: 4
    taper: 70
    color: granite
    shade: 90
    around: 4
