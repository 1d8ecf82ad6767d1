format: 1
extends: frost_1
bones:
  - {name: flake, at: [0, 286, 0]}
parts:
  - type: lathe
    name: totem
    profile: [[44, 30], [50, 160], [0, 236]]
    sides: 6
    color: "#2c90f0"
    fade: "#c0f0ff"
    glow: 30
  - type: model
    name: spikes
    at: [0, 24, 48]
    turn: [28, 0, 0]
    model: ice_spike
    scale: 80
    around: 5
  - type: ball
    name: eyes
    at: [18, 146, 42]
    turn: [0, 0, 20]
    size: [16, 10, 8]
    color: "#2438a0"
    mirror: true
  - type: cylinder
    name: band
    at: [0, 112, 0]
    size: [108, 14, 108]
    round: 0
    sides: 6
    color: side
  - {type: model, name: flake, bone: flake, turn: [-25, 0, 0], model: snowflake, scale: 76}
animations:
  - keys:
      - {bone: flake}
      - {bone: flake, at: 50, move: [0, 10, 0]}
