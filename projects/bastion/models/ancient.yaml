format: 1
extends: treant_3
build: {size: 116, bulk: 116}
colors: {bark: "#8a8078", leaves: "#e08a20", tips: "#ffd84a", moon: "#aef0ff"}
remove: [blossom]
parts:
  - type: box
    name: bark plates
    bone: chest
    at: [12, 26, 20]
    turn: [0, 20, 0]
    size: [22, 42, 12]
    round: 4
    color: bark
    shade: 125
    mirror: true
  - type: ball
    name: heart
    bone: chest
    at: [0, 30, 26]
    size: [14, 20, 10]
    color: moon
    glow: 100
  - type: ball
    name: shoulders
    bone: arm_l
    at: [4, 8, 0]
    size: [40, 30, 40]
    color: bark
    shade: 120
    mirror: true
