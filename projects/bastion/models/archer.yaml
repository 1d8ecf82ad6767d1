format: 1
extends: person
fight: bow
build: {bulk: 94}
colors: {hair: "#d9822e", eyes: "#27553a", legs: "#56663c", hat: "#4f8a3c"}
parts:
  - {type: lathe, name: hat, bone: head, at: [0, 46, -3], turn: [-16, 0, 0], profile: [[0, 0], [34, 0], [36, 8], [29, 7], [20, 21], [0, 33]], depth: 112, color: hat}
  - {type: plate, name: feather, bone: head, at: [27, 52, -4], turn: [-35, 0, -18], outline: [[0, 0], [7, 20], [1, 42], [-6, 22]], smooth: true, thickness: 4, bevel: 2, color: trim, fade: "#ffffff", sway: 60}
  - {type: lathe, name: mantle, bone: chest, profile: [[0, 30], [38, 29], [32, 43], [14, 53]], smooth: true, depth: 74, color: hat}
  - {type: limb, name: forearms, bone: forearm_l, to: [0, 0, 18], radii: [8, 10], mirror: true, color: leather}
  - {type: cylinder, name: quiver, bone: chest, at: [-6, 22, -30], turn: [0, 0, 28], size: [19, 54, 17], round: 4, taper: 120, color: leather}
  - {type: model, name: arrows, bone: chest, at: [-26, 44, -31], turn: [64, 90, 0], model: arrow, copies: 2, step: [8, 5, 1]}
  - {type: model, name: weapon, bone: hand_l, model: bow}
