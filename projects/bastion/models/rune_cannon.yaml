format: 1
extends: gunners_3
colors: {ember: "#58e0ff", flame: "#d8faff", rune: "#58e0ff"}
remove: [dome, visor, lamp, lamp post]
parts:
  - type: box
    name: cradle
    bone: turret
    at: [50, 40, 0]
    size: [26, 80, 90]
    round: 4
    taper: 70
    color: side
    mirror: true
  - type: lathe
    name: barrels
    bone: turret
    at: [0, 74, 0]
    turn: [78, 0, 0]
    profile: [[0, -70], [46, -56], [48, 20], [34, 40], [32, 130], [44, 138], [44, 156], [0, 140]]
    sides: 6
    color: slate
    metal: 40
  - type: cylinder
    name: rings
    bone: turret
    at: [0, 84, 48]
    turn: [78, 0, 0]
    size: [84, 12, 84]
    round: 0
    sides: 6
    color: rune
    glow: 100
    copies: 3
    step: [0, 7, 32]
  - type: lathe
    name: crystal
    bone: turret
    at: [0, 106, 150]
    turn: [78, 0, 0]
    profile: [[0, -20], [22, 0], [0, 54]]
    sides: 6
    color: rune
    shade: 90
    glow: 80
  - type: lathe
    name: core
    bone: turret
    at: [0, 122, -30]
    profile: [[0, -20], [24, 10], [0, 56]]
    sides: 6
    color: rune
    shade: 90
    glow: 80
