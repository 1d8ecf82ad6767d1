format: 1
extends: forge_keep
build: {height: 76}
parts:
  - {type: model, name: gun, bone: deck, at: [0, 8, 0], model: mortar_gun, scale: 95}
