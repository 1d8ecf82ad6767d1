format: 1
extends: spears_3
remove: [trophy]
bones:
  - {name: deck, at: [0, 270, 0]}
parts:
  - type: limb
    name: legs
    at: [76, 6, 76]
    to: [-18, 270, -18]
    radii: [16]
    color: log
    around: 4
  - type: limb
    name: braces
    at: [-62, 150, 66]
    to: [120, 100, -6]
    radii: [7]
    color: log
    shade: 85
    around: 4
  - {type: model, name: hunter, bone: crew, model: headhunter, scale: 95}
  - type: limb
    name: pikes
    bone: deck
    at: [72, 0, -66]
    to: [26, 150, -10]
    color: log
    mirror: true
  - type: model
    name: heads
    bone: deck
    at: [98, 150, -74]
    model: horned_skull
    scale: 110
    mirror: true
  - type: model
    name: trophies
    bone: deck
    at: [-40, -20, 84]
    model: skull
    scale: 90
    copies: 3
    step: [40, 0, 0]
