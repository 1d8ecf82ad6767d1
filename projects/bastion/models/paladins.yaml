format: 1
extends: garrison_3
colors: {stone: "#fbf8f0", window: "#ffc860", gold: "#f5c542"}
remove: [hall, turrets, upper keep, banner]
parts:
  - {type: lathe, name: drum, at: [0, 150, -10], profile: [[62, 0], [62, 56]], color: stone}
  - type: box
    name: lights
    at: [0, 182, 50]
    size: [18, 30, 6]
    round: 0
    color: window
    glow: 80
  - type: lathe
    name: dome
    at: [0, 204, -10]
    profile: [[0, 0], [68, 0], [70, 30], [44, 72], [10, 96], [0, 124]]
    smooth: true
    color: gold
    metal: 80
  - {type: model, name: relic, at: [0, 312, -10], model: sword}
  - type: model
    name: spires
    at: [82, 130, 72]
    model: crown_turret
    colors: {side: "#f5c542"}
    mirror: true
  - type: model
    name: spires
    at: [82, 160, -72]
    model: crown_turret
    colors: {side: "#f5c542"}
    mirror: true
  - {type: model, name: hangings, at: [82, 112, 106], model: crown_hanging, scale: 85, mirror: true}
