format: 1
colors: {brass: "#e8b850", iron: "#565c6a"}
parts:
  - type: cylinder
    name: wheel
    turn: [90, 0, 0]
    size: [80, 14, 80]
    round: 0
    color: brass
    metal: 70
  - type: box
    name: teeth
    size: [18, 102, 13]
    round: 0
    color: brass
    metal: 70
    axis: z
    copies: 4
    twist: 45
  - type: cylinder
    name: hub
    turn: [90, 0, 0]
    size: [28, 22, 28]
    round: 0
    sides: 6
    color: iron
