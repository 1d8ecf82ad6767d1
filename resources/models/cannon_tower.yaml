format: 1
extends: tower
build: {height: 72, bulk: 106}
parts:
  - {type: model, name: gun, at: [0, 240, 0], model: cannon, scale: 115}
