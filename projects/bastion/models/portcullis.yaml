format: 1
colors: {iron: "#565c6a", copper: "#d9803e", steel: "#b4c0d4"}
parts:
  - type: box
    name: bars
    at: [-48, 50, 0]
    size: [10, 100, 10]
    round: 0
    color: iron
    metal: 60
    copies: 5
    step: [24, 0, 0]
  - type: box
    name: rails
    at: [0, 30, 0]
    size: [116, 10, 14]
    round: 0
    color: copper
    metal: 60
    copies: 2
    step: [0, 42, 0]
  - type: cylinder
    name: points
    at: [-48, 110, 0]
    size: [16, 22, 16]
    round: 0
    taper: 0
    sides: 4
    color: steel
    copies: 5
    step: [24, 0, 0]
