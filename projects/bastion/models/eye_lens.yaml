format: 1
colors: {gold: "#f5c542"}
bones:
  - {name: lens, at: [0, 60, 0]}
parts:
  - type: lathe
    name: frame
    bone: lens
    turn: [70, 0, 0]
    profile: [[44, -8], [56, -8], [56, 8], [44, 8], [44, -8]]
    color: gold
    metal: 80
  - type: ball
    name: glass
    bone: lens
    turn: [-20, 0, 0]
    size: [92, 92, 22]
    color: "#38c8e8"
    fade: "#e8ffff"
    glow: 60
  - type: ball
    name: pupil
    bone: lens
    at: [0, 3, 9]
    turn: [-20, 0, 0]
    size: [26, 40, 10]
    color: "#24286c"
animations:
  - length: 4000
    keys:
      - {bone: lens, turn: [0, -28, 0]}
      - {bone: lens, at: 50, turn: [0, 28, 0]}
