format: 1
extends: great_forge_keep
build: {height: 86}
parts:
  - type: model
    name: gun
    bone: deck
    at: [0, 8, 0]
    model: mortar_gun
    scale: 148
    colors: {iron: "#b5532a", copper: "#e8b850"}
