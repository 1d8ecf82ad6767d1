format: 1
extends: tall_forge_keep
colors: {gold: "#f5c542", steel: "#b4c0d4"}
remove: [vent]
bones:
  - {name: prize, parent: deck, at: [0, 140, 0], motion: spins}
parts:
  - type: lathe
    name: dome
    bone: deck
    at: [0, 8, 0]
    profile: [[92, 0], [80, 44], [40, 72], [0, 76]]
    sides: 8
    color: gold
    metal: 80
  - {type: model, name: prize, bone: prize, model: gem, scale: 135, colors: {jewel: "#ff3c78"}}
  - type: cylinder
    name: door
    at: [0, 64, 100]
    turn: [84, 0, 0]
    size: [92, 20, 92]
    color: steel
    metal: 70
  - {type: model, name: lock, at: [0, 66, 112], model: gear, scale: 52}
  - type: model
    name: gems
    at: [76, 76, 76]
    turn: [20, 0, -20]
    model: gem
    scale: 62
    colors: {jewel: "#30d878"}
  - type: model
    name: gems
    at: [-76, 76, 76]
    turn: [20, 0, 20]
    model: gem
    scale: 62
    colors: {jewel: "#38a0ff"}
