format: 1
extends: great_spire
colors: {magic: "#7cf0ff", gold: "#f5c542"}
bones:
  - {name: lance, parent: tip, at: [0, 62, 0], motion: aims}
parts:
  - type: ball
    name: gimbal
    bone: lance
    at: [0, -16, 0]
    size: [74, 74, 74]
    color: dusk
    metal: 50
  - type: lathe
    name: lance
    bone: lance
    turn: [68, 0, 0]
    profile: [[0, -110], [30, -50], [26, 40], [0, 210]]
    sides: 4
    color: "#2ca0e8"
    fade: magic
    glow: 45
  - type: lathe
    name: rings
    bone: lance
    turn: [68, 0, 0]
    profile: [[40, -6], [52, 0], [40, 6], [40, -6]]
    color: gold
    metal: 70
    copies: 2
    step: [0, 24, 60]
  - type: plate
    name: wings
    bone: lance
    at: [20, 0, -20]
    turn: [-70, 0, 0]
    outline: [[0, -20], [96, 60], [50, 50], [0, 30]]
    thickness: 10
    bevel: 0
    color: side
    mirror: true
