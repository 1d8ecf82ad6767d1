format: 1
extends: person
build: {bulk: 108}
colors: {steel: "#a4b1c6", legs: "#5d6574"}
remove: [hair, ears, brows]
parts:
  - {type: model, name: helmet, bone: head, model: helmet}
  - {type: ball, name: breastplate, bone: chest, at: [0, 28, 5], size: [54, 44, 44], color: steel, metal: 85}
  - {type: ball, name: badge, bone: chest, at: [0, 29, 26], size: [13, 15, 6], color: gold, metal: 80}
  - {type: lathe, name: pauldrons, bone: arm_l, at: [3, -4, 0], turn: [0, 0, -28], profile: [[0, 0], [17, -2], [15, 10], [0, 18]], smooth: true, mirror: true, color: steel, metal: 85}
  - {type: cylinder, name: pauldron rims, bone: arm_l, at: [3, -4, 0], turn: [0, 0, -28], size: [37, 5, 37], round: 2, mirror: true, color: gold, metal: 80}
  - {type: limb, name: forearms, bone: forearm_l, to: [0, 0, 17], radii: [8, 11], mirror: true, color: steel, metal: 85}
  - {type: ball, name: hands, bone: hand_l, size: [22, 22, 24], mirror: true, color: leather}
  - {type: ball, name: thumbs, bone: hand_l, at: [-7, 7, 2], size: [10, 9, 13], mirror: true, color: leather}
  - {type: limb, name: shins, bone: shin_l, at: [0, -2, 0], to: [0, -22, 0], radii: [12, 9], mirror: true, color: steel, metal: 85}
  - {type: box, name: feet, bone: foot_l, at: [0, -4, 6], size: [22, 16, 35], round: 7, taper: 88, mirror: true, color: steel, shade: 85, metal: 85}
  - {type: sheet, name: cape, bone: cape, at: [0, 0, -5], turn: [4, 0, 0], size: [46, 90], flare: 165, curl: 10, folds: 3, color: cloth, shade: 85, sway: 100}
  - {type: model, name: weapon, bone: hand_r, model: sword}
  - {type: model, name: shield, bone: hand_l, at: [2, 0, 0], turn: [-14, 4, 10], model: shield}
