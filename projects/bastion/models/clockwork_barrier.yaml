format: 1
extends: barrier_3
colors: {granite: "#d9803e"}
remove: [lamps]
bones:
  - {name: cog, at: [0, 160, 0]}
parts:
  - {type: model, name: cog, bone: cog, model: gear, scale: 90}
  - {type: model, name: cogs, at: [82, 80, 34], model: gear, scale: 56, mirror: true, around: 2}
animations:
  - keys:
      - {bone: cog}
      - {bone: cog, at: 50, turn: [0, 0, 45]}
