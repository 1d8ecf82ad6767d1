format: 1
extends: great_spire
build: {height: 88}
colors: {magic: "#ffd040", marble: "#fff4dc", gold: "#f5c542"}
bones:
  - {name: prism, parent: tip, at: [0, 120, 0], motion: spins}
  - {name: rays, parent: tip, at: [0, 124, -30]}
parts:
  - type: lathe
    name: prism
    bone: prism
    profile: [[0, -96], [62, 0], [0, 104]]
    sides: 4
    color: "#ff8810"
    fade: "#ffe060"
    glow: 65
  - type: lathe
    name: halo
    bone: tip
    at: [0, 124, -30]
    turn: [70, 0, 0]
    profile: [[98, -5], [110, -5], [110, 5], [98, 5], [98, -5]]
    color: gold
    glow: 40
  - type: plate
    name: rays
    bone: rays
    at: [0, 104, 0]
    outline: [[0, 0], [15, 0], [0, 48], [-15, 0]]
    thickness: 8
    bevel: 0
    color: gold
    glow: 60
    around: 12
    axis: z
