format: 1
extends: mine_2
colors: {copper: "#d9803e"}
bones:
  - {name: wheel, at: [0, 282, -20]}
parts:
  - type: limb
    name: headframe
    at: [62, 70, -20]
    to: [-48, 210, 0]
    radii: [11]
    color: copper
    metal: 60
    mirror: true
  - type: box
    name: brace
    at: [0, 170, -20]
    size: [86, 12, 14]
    color: copper
    copies: 2
    step: [0, 50, 0]
  - {type: model, name: wheel, bone: wheel, at: [0, 0, 12], model: gear, scale: 118}
  - {type: model, name: chimney, at: [-86, 60, -30], model: chimney, scale: 140}
  - type: lathe
    name: hoard
    at: [84, 10, 56]
    profile: [[44, 0], [26, 32], [0, 50]]
    sides: 7
    color: gold
    metal: 70
    glow: 25
  - type: box
    name: ingots
    at: [-84, 22, 66]
    size: [46, 20, 30]
    taper: 76
    color: gold
    metal: 70
    glow: 25
    copies: 2
    step: [4, 19, -2]
