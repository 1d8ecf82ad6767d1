format: 1
colors: {stone: "#e9e1cd", wood: "#8a5a32"}
parts:
  - type: plate
    name: arch
    outline: [[0, 0], [36, 0], [36, 56], [24, 80], [0, 90], [-24, 80], [-36, 56], [-36, 0]]
    thickness: 30
    bevel: 0
    color: stone
    shade: 92
  - type: plate
    name: door
    at: [0, 0, 14]
    outline: [[0, 0], [24, 0], [24, 52], [16, 69], [0, 76], [-16, 69], [-24, 52], [-24, 0]]
    thickness: 6
    bevel: 0
    color: wood
    shade: 80
