format: 1
colors: {white: "#f6f3ea"}
parts:
  - type: lathe
    name: body
    at: [0, 0, -40]
    turn: [90, 0, 0]
    profile: [[0, 0], [13, 0], [13, 62]]
    color: white
  - type: lathe
    name: nose
    at: [0, 0, 22]
    turn: [90, 0, 0]
    profile: [[0, 0], [18, 0], [0, 38]]
    color: "#e03828"
  - type: box
    name: fins
    at: [0, 0, -32]
    size: [44, 3, 22]
    round: 0
    color: "#e03828"
    axis: z
    copies: 2
    twist: 90
