format: 1
colors: {stone: "#e9e1cd"}
parts:
  - type: box
    name: stones
    at: [0, 0, 68]
    size: [34, 18, 14]
    color: stone
    shade: 88
    vary: 8
    around: 4
    copies: 2
    step: [0, 32, -4]
    twist: 24
