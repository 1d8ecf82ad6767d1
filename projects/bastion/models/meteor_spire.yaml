format: 1
extends: great_spire
colors:
  magic: "#ff5a20"
  marble: "#54486c"
  dusk: "#2e2844"
  brass: "#e8b850"
  flame: "#ffe870"
  fire: "#ff7a1c"
bones:
  - {name: rock, parent: tip, at: [0, 130, 0], motion: spins}
parts:
  - type: limb
    name: claws
    bone: tip
    at: [0, 0, 36]
    to: [0, 110, 44]
    bend: [0, -16, 40]
    radii: [14, 11, 2]
    color: brass
    metal: 70
    around: 3
  - type: ball
    name: core
    bone: rock
    size: [118, 118, 118]
    color: "#ff4a14"
    fade: flame
    glow: 100
  - type: lathe
    name: crust
    bone: rock
    at: [0, 4, 34]
    turn: [90, 0, 0]
    profile: [[0, -8], [46, 0], [38, 26], [0, 34]]
    sides: 5
    color: "#3a2c34"
    around: 4
  - type: lathe
    name: crust
    bone: rock
    at: [0, 32, 0]
    profile: [[0, -8], [44, 0], [34, 26], [0, 34]]
    sides: 5
    color: "#4a3840"
  - type: ball
    name: embers
    bone: rock
    at: [0, 20, 104]
    size: [20, 20, 20]
    color: fire
    glow: 100
    around: 4
