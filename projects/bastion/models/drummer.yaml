format: 1
extends: hunter
fight: swing
parts:
  - {type: model, name: weapon, bone: hand_r, model: club, scale: 70}
  - {type: model, name: stick, bone: hand_l, model: club, scale: 70}
  - {type: model, name: mask, bone: head, at: [0, 28, 18], model: horned_skull, scale: 125}
