format: 1
extends: tall_forge_keep
build: {height: 84}
parts:
  - {type: model, name: gun, bone: deck, at: [0, 8, 0], model: mortar_gun, scale: 120}
  - type: ball
    name: shells
    bone: deck
    at: [66, 24, 62]
    size: [32, 32, 32]
    color: "#3a3e4a"
    metal: 60
    mirror: true
