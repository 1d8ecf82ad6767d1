format: 1
extends: tower
parts:
  - {type: model, name: guard, bone: top, at: [0, 2, 0], model: archer, scale: 85}
  - {type: model, name: banner, at: [52, 232, -62], model: banner}
