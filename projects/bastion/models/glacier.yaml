format: 1
extends: frost_1
remove: [eyes]
parts:
  - type: lathe
    name: totem
    at: [0, 0, -16]
    profile: [[92, 20], [88, 170], [62, 190], [56, 270], [0, 350]]
    sides: 5
    color: "#1c70e0"
    fade: "#b0ecff"
    glow: 25
  - type: model
    name: peaks
    at: [66, 20, 0]
    turn: [0, 0, -14]
    model: ice_spike
    scale: 175
    mirror: true
  - type: model
    name: spikes
    at: [0, 14, 70]
    turn: [26, 0, 0]
    model: ice_spike
    scale: 84
    around: 7
  - {type: ball, name: heart, at: [0, 140, 62], size: [44, 62, 26], color: "#ffffff", glow: 100}
  - type: cylinder
    name: band
    at: [0, 30, 0]
    size: [204, 14, 204]
    round: 0
    sides: 6
    color: side
