format: 1
colors: {dusk: "#5a4c94", marble: "#dcd8f0"}
bones:
  - {name: tip, at: [0, 130, 0]}
  - {name: orbit, parent: tip, at: [0, -30, 0], motion: spins}
parts:
  - type: lathe
    name: steps
    profile: [[106, 0], [102, 14], [86, 14], [82, 28], [0, 28]]
    sides: 6
    color: dusk
    fade: "#8c80c0"
  - {type: lathe, name: shaft, profile: [[58, 28], [34, 80], [28, 130]], sides: 6, color: marble}
  - type: lathe
    name: collar
    bone: tip
    profile: [[28, -22], [48, -4], [48, 6], [0, 6]]
    sides: 6
    color: side
  - type: plate
    name: fins
    at: [0, 24, 0]
    turn: [0, -30, 0]
    outline: [[30, 0], [86, 0], [56, 26], [32, 84]]
    thickness: 14
    bevel: 0
    color: side
    around: 3
