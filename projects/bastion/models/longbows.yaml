format: 1
extends: archers_3
build: {bulk: 88}
colors: {gold: "#f5c542"}
remove: [turrets]
bones:
  - {name: deck, at: [0, 310, 0]}
parts:
  - type: lathe
    name: wall
    profile: [[124, 26], [92, 270], [132, 296], [132, 310]]
    sides: 4
    color: stone
  - type: box
    name: quoins
    at: [73, 44, 73]
    size: [28, 22, 28]
    round: 0
    color: footing
    shade: 112
    vary: 8
    around: 4
    copies: 5
    step: [-3, 44, -3]
  - type: lathe
    name: skirt roof
    profile: [[0, 132], [158, 128], [100, 172]]
    sides: 4
    color: side
  - type: box
    name: gilding
    bone: deck
    at: [78, 54, 78]
    size: [30, 22, 30]
    round: 0
    taper: 10
    color: gold
    metal: 80
    around: 4
  - {type: model, name: archer, bone: crew, model: longbowman}
  - {type: model, name: banner, bone: deck, at: [78, 40, -78], model: banner, scale: 85}
