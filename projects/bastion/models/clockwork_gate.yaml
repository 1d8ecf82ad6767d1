format: 1
extends: gate_3
colors: {rune: "#58e0ff"}
remove: [wheels, drum, chain, domes]
bones:
  - {name: great_cog, at: [0, 270, 10]}
  - {name: spinner, at: [0, 250, -10]}
parts:
  - {type: model, name: great cog, bone: great_cog, turn: [-14, 0, 0], model: gear, scale: 180}
  - {type: ball, name: core, at: [0, 274, 28], size: [44, 44, 26], color: rune, glow: 100}
  - {type: model, name: chimneys, at: [84, 240, 14], model: chimney, scale: 70, mirror: true}
  - type: model
    name: cogs
    at: [84, 96, 66]
    model: gear
    scale: 66
    colors: {copper: "#d9803e"}
    mirror: true
animations:
  - keys:
      - {bone: great_cog}
      - {bone: great_cog, at: 50, turn: [0, 0, 45]}
