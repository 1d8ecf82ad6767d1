format: 1
colors: {slime: "#9df03c", dark: "#2a2430"}
bones:
  - {name: body}
parts:
  - type: lathe
    name: body
    bone: body
    profile: [[0, 0], [50, 2], [52, 16], [42, 46], [22, 70], [0, 76]]
    smooth: true
    color: "#3c9a34"
    fade: slime
    metal: 40
    glow: 20
  - type: ball
    name: drips
    bone: body
    at: [0, 7, 46]
    turn: [0, 20, 0]
    size: [30, 16, 30]
    color: "#3c9a34"
    metal: 40
    glow: 20
    around: 5
  - type: ball
    name: eyes
    bone: body
    at: [15, 52, 30]
    size: [24, 26, 18]
    color: "#ffffff"
    glow: 50
    mirror: true
  - type: ball
    name: pupils
    bone: body
    at: [14, 53, 38]
    size: [11, 13, 6]
    color: dark
    mirror: true
  - {type: ball, name: mouth, bone: body, at: [0, 28, 45], size: [30, 16, 12], color: "#1e4a22"}
  - type: ball
    name: bubbles
    bone: body
    at: [14, 72, -12]
    size: [20, 20, 20]
    color: "#b868e8"
    metal: 40
    copies: 2
    step: [-38, -14, -10]
animations:
  - keys:
      - {bone: body}
      - {bone: body, at: 50, scale: 106}
  - name: walk
    replace: true
    stride: 80
    keys:
      - {bone: body, turn: [-6, 0, 0], scale: 106}
      - {bone: body, at: 50, turn: [10, 0, 0], move: [0, 18, 0], scale: 95}
  - name: fight
    keys:
      - {bone: body}
      - {bone: body, at: 32, turn: [-16, 0, 0]}
      - {bone: body, at: 50, turn: [20, 0, 0], move: [0, 16, 22], scale: 112}
  - name: stun
    replace: true
    keys:
      - {bone: body, turn: [0, -20, 6]}
      - {bone: body, at: 50, turn: [0, 20, -6]}
  - name: die
    replace: true
    keys:
      - {bone: body}
      - {bone: body, at: 25, scale: 125}
      - {bone: body, at: 100, move: [0, -8, 0], scale: 25}
