format: 1
extends: great_forge_keep
colors: {slate: "#5a5866", iron: "#565c6a", flame: "#ffe870"}
bones:
  - {name: turret, parent: deck, at: [0, 8, 0], motion: aims}
parts:
  - type: lathe
    name: dome
    bone: turret
    profile: [[88, 0], [86, 44], [56, 82], [0, 96]]
    smooth: true
    color: copper
    metal: 70
  - type: cylinder
    name: collar
    bone: turret
    at: [0, 6, 0]
    size: [184, 14, 184]
    round: 0
    color: slate
  - type: box
    name: visor
    bone: turret
    at: [0, 46, 64]
    size: [112, 56, 44]
    round: 8
    color: side
  - type: lathe
    name: barrels
    bone: turret
    at: [27, 46, 60]
    turn: [84, 0, 0]
    profile: [[22, 0], [17, 30], [15, 84], [22, 90], [22, 106], [12, 106], [0, 86]]
    color: iron
    metal: 70
    mirror: true
  - type: cylinder
    name: lamp post
    bone: turret
    at: [0, 100, 0]
    size: [44, 18, 44]
    color: brass
    metal: 70
  - type: ball
    name: lamp
    bone: turret
    at: [0, 120, 0]
    size: [34, 38, 34]
    color: flame
    glow: 100
