format: 1
extends: tall_forge_keep
bones:
  - {name: deck, at: [0, 170, 0]}
  - {name: cog, at: [0, 134, 94]}
parts:
  - type: lathe
    name: wall
    profile: [[112, 24], [104, 96], [94, 100], [92, 170]]
    sides: 8
    color: granite
  - type: lathe
    name: girdle
    profile: [[106, 88], [112, 92], [110, 104], [94, 108]]
    sides: 8
    color: copper
    metal: 60
  - type: box
    name: ribs
    at: [64, 130, 64]
    turn: [0, 45, 0]
    size: [22, 70, 22]
    round: 0
    color: copper
    metal: 60
    around: 4
  - {type: model, name: vent, at: [0, 52, 96], model: vent, around: 4}
  - {type: model, name: cog, bone: cog, model: gear, scale: 66}
  - {type: model, name: chimneys, at: [84, 104, -62], model: chimney, scale: 125, mirror: true}
animations:
  - keys:
      - {bone: cog}
      - {bone: cog, at: 50, turn: [0, 0, 45]}
