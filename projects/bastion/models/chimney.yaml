format: 1
colors: {copper: "#d9803e", ember: "#ff8a20"}
parts:
  - type: lathe
    name: stack
    profile: [[22, 0], [18, 80], [26, 88], [26, 102], [16, 102], [16, 92]]
    sides: 8
    color: copper
    metal: 60
  - type: cylinder
    name: coals
    at: [0, 96, 0]
    size: [34, 4, 34]
    round: 0
    sides: 8
    color: ember
    glow: 100
