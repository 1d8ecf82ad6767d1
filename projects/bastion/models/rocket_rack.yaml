format: 1
extends: great_forge_keep
build: {height: 86}
colors: {slate: "#5a5866", iron: "#565c6a"}
remove: [chimneys]
bones:
  - {name: turret, parent: deck, at: [0, 8, 0], motion: aims}
parts:
  - type: cylinder
    name: table
    bone: turret
    at: [0, 14, 0]
    size: [130, 28, 130]
    sides: 8
    color: slate
  - type: box
    name: rack
    bone: turret
    at: [0, 66, -10]
    turn: [-44, 0, 0]
    size: [164, 18, 130]
    color: iron
    metal: 60
  - type: model
    name: cranks
    bone: turret
    at: [84, 50, 0]
    turn: [0, 90, 0]
    model: gear
    scale: 76
    mirror: true
  - type: model
    name: rockets
    bone: turret
    at: [-56, 110, 0]
    turn: [-48, 0, 0]
    model: rocket
    scale: 170
    copies: 3
    step: [56, 0, 0]
