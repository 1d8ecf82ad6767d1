format: 1
colors: {moonstone: "#dfe6fa", leaves: "#58b23c", tips: "#b4e05a"}
bones:
  - {name: deck, at: [0, 52, 0]}
  - {name: moon, parent: deck, at: [0, 78, 0]}
parts:
  - type: lathe
    name: mound
    profile: [[104, 0], [90, 14], [0, 22]]
    smooth: true
    color: "#245c40"
    fade: "#3c8450"
  - type: lathe
    name: basin
    bone: deck
    profile: [[62, -44], [84, -4], [84, 8], [68, 8], [66, -6]]
    sides: 8
    color: moonstone
  - type: cylinder
    name: water
    bone: deck
    size: [134, 4, 134]
    round: 0
    color: "#38b8f0"
    glow: 80
  - {type: model, name: moon, bone: moon, turn: [-25, 0, 0], model: crescent, scale: 80}
  - type: ball
    name: moss
    at: [70, 20, 56]
    size: [46, 30, 46]
    color: leaves
    fade: tips
    around: 3
animations:
  - keys:
      - {bone: moon}
      - {bone: moon, at: 50, move: [0, 12, 0]}
  - name: fight
    keys:
      - {bone: moon}
      - {bone: moon, at: 50, move: [0, 16, 0], scale: 135}
      - {bone: moon, at: 80}
