format: 1
extends: hunter
build: {size: 116, bulk: 110}
parts:
  - {type: model, name: mask, bone: head, at: [0, 28, 18], model: horned_skull, scale: 135}
  - {type: model, name: weapon, bone: hand_r, model: spear, scale: 150, colors: {steel: "#f4ead0"}}
