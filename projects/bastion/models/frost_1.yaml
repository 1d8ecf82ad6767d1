format: 1
colors: {magic: "#8cdcff", dusk: "#5a4c94"}
bones:
  - {name: flake, at: [0, 190, 0], motion: spins}
parts:
  - type: lathe
    name: steps
    profile: [[106, 0], [102, 14], [86, 14], [82, 28], [0, 28]]
    sides: 6
    color: dusk
    fade: "#8c80c0"
  - type: lathe
    name: snow
    profile: [[70, 26], [54, 42], [0, 48]]
    smooth: true
    color: "#f4faff"
  - type: lathe
    name: totem
    profile: [[40, 30], [46, 120], [0, 180]]
    sides: 6
    color: "#2c90f0"
    fade: "#c0f0ff"
    glow: 30
  - type: model
    name: spikes
    at: [0, 28, 44]
    turn: [32, 0, 0]
    model: ice_spike
    scale: 58
    around: 5
  - type: ball
    name: eyes
    at: [16, 100, 38]
    turn: [0, 0, 20]
    size: [14, 9, 8]
    color: "#2438a0"
    mirror: true
animations:
  - name: fight
    keys:
      - {bone: root}
      - {bone: root, at: 36, scale: 94}
      - {bone: root, at: 50, scale: 110}
      - {bone: root, at: 80}
