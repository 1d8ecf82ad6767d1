format: 1
extends: tall_forge_keep
colors: {slate: "#5a5866", iron: "#565c6a", flame: "#ffe870"}
bones:
  - {name: turret, parent: deck, at: [0, 8, 0], motion: aims}
parts:
  - type: lathe
    name: dome
    bone: turret
    profile: [[82, 0], [78, 36], [50, 70], [0, 82]]
    smooth: true
    color: copper
    metal: 70
  - type: cylinder
    name: collar
    bone: turret
    at: [0, 6, 0]
    size: [172, 14, 172]
    round: 0
    color: slate
  - type: lathe
    name: barrels
    bone: turret
    at: [0, 40, 40]
    turn: [84, 0, 0]
    profile: [[22, 0], [16, 30], [14, 84], [21, 90], [21, 104], [11, 104], [0, 84]]
    color: iron
    metal: 70
  - type: cylinder
    name: lamp post
    bone: turret
    at: [0, 86, 0]
    size: [40, 18, 40]
    color: brass
    metal: 70
  - type: ball
    name: lamp
    bone: turret
    at: [0, 104, 0]
    size: [30, 34, 30]
    color: flame
    glow: 100
