format: 1
extends: mine_1
colors: {flame: "#ffe870"}
bones:
  - {name: wheel, at: [0, 232, -20]}
parts:
  - type: limb
    name: headframe
    at: [56, 70, -20]
    to: [-44, 160, 0]
    radii: [9]
    color: wood
    mirror: true
  - {type: box, name: brace, at: [0, 170, -20], size: [76, 12, 14], color: wood}
  - {type: model, name: wheel, bone: wheel, at: [0, 0, 12], model: gear, scale: 90}
  - type: box
    name: awning
    at: [0, 124, 72]
    turn: [20, 0, 0]
    size: [140, 10, 62]
    round: 3
    color: side
  - type: ball
    name: lamps
    at: [66, 84, 88]
    size: [18, 24, 18]
    color: flame
    glow: 100
    mirror: true
animations:
  - keys:
      - {bone: wheel}
      - {bone: wheel, at: 50, turn: [0, 0, 45]}
