format: 1
extends: ranger
fight: thrust
parts:
  - {type: model, name: weapon, bone: hand_r, model: spear, scale: 115, colors: {steel: "#aef0ff"}}
