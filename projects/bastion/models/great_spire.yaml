format: 1
extends: tall_spire
bones:
  - {name: tip, at: [0, 270, 0]}
parts:
  - {type: lathe, name: shaft, profile: [[66, 28], [42, 110], [26, 270]], sides: 6, color: marble}
  - type: lathe
    name: gallery
    profile: [[36, 150], [62, 172], [62, 182], [0, 182]]
    sides: 6
    color: dusk
  - type: plate
    name: fins
    at: [0, 24, 0]
    turn: [0, -30, 0]
    outline: [[30, 0], [100, 0], [104, 96], [84, 56], [58, 64], [32, 150]]
    thickness: 18
    bevel: 0
    color: side
    around: 3
  - type: plate
    name: window
    at: [0, 100, 42]
    outline: [[0, -28], [12, 0], [0, 34], [-12, 0]]
    thickness: 10
    bevel: 0
    color: magic
    glow: 100
  - {type: model, name: shards, bone: orbit, at: [0, -16, 88], model: crystal, scale: 70, around: 3}
