format: 1
extends: gunners_3
remove: [dome, visor, lamp, lamp post]
parts:
  - type: box
    name: breech
    bone: turret
    at: [0, 52, -24]
    size: [164, 84, 84]
    round: 10
    color: side
  - type: model
    name: cranks
    bone: turret
    at: [88, 54, -24]
    turn: [0, 90, 0]
    model: gear
    scale: 84
    mirror: true
  - type: lathe
    name: barrels
    bone: turret
    at: [-64, 40, 10]
    turn: [80, 0, 0]
    profile: [[14, 0], [12, 100], [17, 106], [17, 120], [9, 120], [0, 100]]
    color: brass
    metal: 80
    copies: 5
    step: [32, 0, 0]
  - type: lathe
    name: upper barrels
    bone: turret
    at: [-48, 76, 0]
    turn: [70, 0, 0]
    profile: [[14, 0], [12, 90], [17, 96], [17, 110], [9, 110], [0, 90]]
    color: brass
    metal: 80
    copies: 4
    step: [32, 0, 0]
  - type: ball
    name: lamp
    bone: turret
    at: [0, 106, -34]
    size: [34, 38, 34]
    color: flame
    glow: 100
