format: 1
colors: {slate: "#5a5866", iron: "#565c6a", copper: "#d9803e", ember: "#ff8a20"}
bones:
  - {name: turret, motion: aims}
parts:
  - type: cylinder
    name: table
    bone: turret
    at: [0, 8, 0]
    size: [140, 16, 140]
    round: 0
    sides: 8
    color: slate
  - type: model
    name: cheeks
    bone: turret
    at: [56, 44, 0]
    turn: [0, 90, 0]
    model: gear
    scale: 80
    mirror: true
  - type: lathe
    name: barrel
    bone: turret
    at: [0, 52, 0]
    turn: [30, 0, 0]
    profile: [[0, -44], [38, -34], [50, 0], [46, 56]]
    smooth: true
    color: iron
    metal: 70
  - type: lathe
    name: muzzle
    bone: turret
    at: [0, 52, 0]
    turn: [30, 0, 0]
    profile: [[46, 46], [58, 54], [58, 76], [40, 78], [38, 50]]
    color: copper
    metal: 70
  - type: cylinder
    name: bore
    bone: turret
    at: [0, 106, 31]
    turn: [30, 0, 0]
    size: [78, 4, 78]
    color: "#3a1408"
  - type: ball
    name: heat
    bone: turret
    at: [0, 107, 32]
    turn: [30, 0, 0]
    size: [44, 8, 44]
    color: ember
    glow: 100
