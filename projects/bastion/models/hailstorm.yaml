format: 1
extends: tall_spire
colors: {magic: "#8cdcff", ice: "#8cdcff"}
bones:
  - {name: orbit, parent: tip, at: [0, -10, 0], motion: spins}
parts:
  - type: model
    name: cloud
    bone: tip
    at: [0, 110, 0]
    model: cloud
    scale: 112
    colors: {vapour: "#4c80c8", mist: "#c4e0fc"}
  - {type: model, name: core, bone: tip, model: ice_spike, scale: 70}
  - type: model
    name: flake
    bone: tip
    at: [0, 190, 20]
    turn: [-30, 0, 0]
    model: snowflake
    scale: 84
  - type: ball
    name: hail
    bone: orbit
    at: [0, 46, 104]
    size: [28, 28, 28]
    color: ice
    fade: "#ffffff"
    glow: 40
    around: 4
    copies: 3
    step: [0, -52, -4]
    twist: 30
  - type: model
    name: spikes
    at: [0, 20, 72]
    turn: [26, 0, 0]
    model: ice_spike
    scale: 46
    around: 6
