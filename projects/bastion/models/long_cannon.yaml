format: 1
extends: cannon
colors: {iron: "#3a4050", dark: "#2a2430"}
parts:
  - type: lathe
    name: barrel
    bone: turret
    at: [0, 58, 0]
    turn: [66, 0, 0]
    profile: [[0, -60], [30, -52], [40, -20], [32, 40], [26, 140]]
    smooth: true
    color: iron
    metal: 85
  - type: lathe
    name: muzzle
    bone: turret
    at: [0, 58, 0]
    turn: [66, 0, 0]
    profile: [[26, 124], [37, 132], [37, 150], [22, 152], [21, 134]]
    color: gold
    metal: 80
  - type: cylinder
    name: bore
    bone: turret
    at: [0, 115, 128]
    turn: [66, 0, 0]
    size: [46, 4, 46]
    color: dark
  - type: cylinder
    name: hoop
    bone: turret
    at: [0, 64, 13]
    turn: [66, 0, 0]
    size: [76, 12, 76]
    color: side
  - type: cylinder
    name: rings
    bone: turret
    at: [0, 80, 50]
    turn: [66, 0, 0]
    size: [64, 9, 64]
    color: gold
    metal: 80
    copies: 2
    step: [0, 13, 30]
