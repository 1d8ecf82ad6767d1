format: 1
extends: dwarf
fight: thrust
parts:
  - {type: model, name: weapon, bone: hand_r, turn: [40, 0, 0], model: musket, scale: 115}
