format: 1
extends: mages_3
colors: {magic: "#7cf0d0", white: "#f6f3ea", dark: "#2a2430"}
remove: [roof, eaves, cup, turrets, windows]
bones:
  - {name: deck, at: [0, 216, 0]}
  - {name: focus, parent: deck, at: [0, 90, 0], motion: spins}
parts:
  - {type: lathe, name: wall, profile: [[88, 20], [72, 216]], color: stone}
  - {type: model, name: door, at: [0, 8, 76], model: crown_door, scale: 80}
  - type: cylinder
    name: clock
    at: [0, 150, 80]
    turn: [80, 0, 0]
    size: [120, 22, 120]
    color: gold
    metal: 70
  - type: cylinder
    name: dial
    at: [0, 152, 90]
    turn: [80, 0, 0]
    size: [100, 6, 100]
    color: white
    glow: 40
  - type: plate
    name: hands
    at: [0, 152, 96]
    turn: [-10, 0, 0]
    outline: [[-5, -5], [30, -5], [30, 5], [5, 5], [0, 42], [-5, 5]]
    bevel: 0
    color: dark
  - type: cylinder
    name: stand
    bone: deck
    at: [0, 6, 0]
    size: [176, 20, 176]
    round: 4
    color: side
  - type: cylinder
    name: lid
    bone: deck
    at: [0, 172, 0]
    size: [124, 14, 124]
    round: 4
    color: gold
    metal: 60
  - {type: ball, name: knob, bone: deck, at: [0, 186, 0], size: [56, 34, 56], color: side}
  - type: limb
    name: pillars
    bone: focus
    at: [0, -76, 56]
    to: [0, 156, 0]
    color: gold
    metal: 80
    around: 3
  - type: lathe
    name: glass
    bone: focus
    profile: [[30, -76], [48, -52], [10, 0], [48, 52], [30, 76]]
    smooth: true
    color: "#ffd860"
    fade: magic
    glow: 60
