format: 1
extends: spears_2
colors: {hide: "#d8b078"}
bones:
  - {name: deck, at: [0, 220, 0]}
parts:
  - type: limb
    name: legs
    at: [76, 6, 76]
    to: [-18, 220, -18]
    radii: [16]
    color: log
    around: 4
  - {type: lathe, name: hut, profile: [[100, 10], [84, 96], [0, 104]], color: hide}
  - {type: lathe, name: awning, profile: [[0, 100], [116, 92], [56, 156]], sides: 8, color: side}
  - type: model
    name: stakes
    at: [0, 0, 102]
    turn: [14, 0, 0]
    model: stake
    scale: 76
    around: 9
  - {type: model, name: trophy, bone: deck, at: [0, 20, 90], model: horned_skull, scale: 110}
  - {type: model, name: hunter, bone: crew, at: [34, 0, 0], model: hunter, scale: 84, mirror: true}
  - type: limb
    name: braces
    at: [-62, 140, 66]
    to: [120, 64, -6]
    radii: [7]
    color: log
    shade: 85
    around: 4
