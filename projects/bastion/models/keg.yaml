format: 1
colors: {wood: "#8a5a32", iron: "#565c6a"}
parts:
  - type: lathe
    name: staves
    profile: [[0, 0], [24, 0], [30, 20], [30, 44], [24, 64], [0, 62]]
    color: wood
  - type: cylinder
    name: hoops
    at: [0, 14, 0]
    size: [60, 6, 60]
    color: iron
    metal: 60
    copies: 2
    step: [0, 36, 0]
