format: 1
extends: frost_2
bones:
  - {name: flake, at: [0, 360, 0]}
parts:
  - type: lathe
    name: totem
    profile: [[50, 30], [58, 210], [0, 296]]
    sides: 6
    color: "#2c90f0"
    fade: "#c0f0ff"
    glow: 30
  - type: model
    name: spikes
    at: [0, 20, 52]
    turn: [26, 0, 0]
    model: ice_spike
    scale: 98
    around: 6
  - type: ball
    name: eyes
    at: [20, 194, 49]
    turn: [0, 0, 20]
    size: [18, 11, 8]
    color: "#2438a0"
    mirror: true
  - type: cylinder
    name: band
    at: [0, 156, 0]
    size: [122, 16, 122]
    round: 0
    sides: 6
    color: side
  - type: model
    name: horns
    at: [44, 196, 0]
    turn: [0, 0, -42]
    model: ice_spike
    scale: 62
    mirror: true
  - {type: model, name: flake, bone: flake, turn: [-25, 0, 0], model: snowflake, scale: 108}
