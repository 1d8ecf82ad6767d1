format: 1
colors: {hex: "#b45cff"}
bones:
  - {name: top, at: [0, 96, 0]}
  - {name: wisp, parent: top, at: [0, 100, 0]}
parts:
  - {type: model, name: ground, model: war_ground}
  - {type: model, name: heads, at: [0, 12, 0], model: totem_head, scale: 105}
  - {type: model, name: skull, bone: top, at: [0, 22, 0], model: horned_skull, scale: 150}
  - type: ball
    name: wisp
    bone: wisp
    size: [38, 56, 38]
    taper: 25
    color: hex
    shade: 90
    glow: 100
  - type: model
    name: stakes
    at: [0, 0, 88]
    turn: [16, 0, 0]
    model: stake
    scale: 46
    around: 5
animations:
  - keys:
      - {bone: wisp}
      - {bone: wisp, at: 50, move: [0, 10, 0]}
  - name: fight
    keys:
      - {bone: wisp}
      - {bone: wisp, at: 36, scale: 70}
      - {bone: wisp, at: 50, scale: 190}
      - {bone: wisp, at: 80}
