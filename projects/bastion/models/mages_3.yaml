format: 1
extends: mages_2
bones:
  - {name: deck, at: [0, 250, 0]}
parts:
  - type: lathe
    name: wall
    profile: [[86, 20], [60, 200], [76, 222], [76, 250]]
    color: "#c8c0b0"
    fade: stone
  - type: box
    name: windows
    at: [0, 180, 60]
    size: [20, 44, 10]
    round: 0
    color: magic
    glow: 80
    around: 4
  - {type: cylinder, name: band, at: [0, 112, 0], size: [156, 12, 156], round: 0, color: side}
  - type: model
    name: turrets
    at: [92, 104, 22]
    model: crown_turret
    colors: {window: "#6fe3ff"}
    mirror: true
  - type: lathe
    name: crystal
    bone: focus
    at: [0, 10, 0]
    profile: [[0, -38], [32, 0], [0, 52]]
    sides: 6
    color: magic
    shade: 90
    glow: 45
