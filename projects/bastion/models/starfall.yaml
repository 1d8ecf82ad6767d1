format: 1
extends: moonwell_3
colors: {moonstone: "#4a4c9c", leaves: "#3c58a8", tips: "#8cb8f0"}
remove: [horns]
bones:
  - {name: moon, parent: deck, at: [0, 150, 0]}
  - {name: stars, parent: deck, at: [0, 90, 0], motion: spins}
parts:
  - {type: model, name: moon, bone: moon, turn: [-30, 0, 0], model: star, scale: 140}
  - type: model
    name: stars
    bone: stars
    at: [0, 0, 104]
    turn: [-40, 0, 0]
    model: star
    scale: 44
    around: 4
  - type: lathe
    name: beam
    bone: deck
    profile: [[34, 0], [6, 110]]
    color: "#38b8f0"
    fade: "#ffffff"
    glow: 100
