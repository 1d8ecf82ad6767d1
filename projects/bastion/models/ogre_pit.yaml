format: 1
colors: {log: "#96643a", bone: "#f4ead0"}
parts:
  - {type: model, name: ground, model: war_ground}
  - type: model
    name: stakes
    at: [22, 0, 96]
    turn: [6, 13, 0]
    model: stake
    scale: 125
    around: 14
  - {type: cylinder, name: lashing, at: [0, 58, 0], size: [228, 12, 228], round: 0, color: side}
  - {type: cylinder, name: floor, at: [0, 66, 0], size: [176, 4, 176], round: 0, color: "#3a2a20"}
  - type: limb
    name: posts
    at: [58, 0, 104]
    to: [0, 200, 0]
    radii: [17]
    color: log
    mirror: true
  - {type: limb, name: lintel, at: [-84, 184, 104], to: [168, 0, 0], radii: [15], color: log}
  - {type: model, name: trophy, at: [0, 204, 116], model: horned_skull, scale: 160}
  - type: sheet
    name: flap
    at: [0, 170, 126]
    size: [90, 150]
    folds: 3
    notch: 18
    color: side
    sway: 30
  - {type: model, name: club, at: [-30, 90, -20], turn: [-8, 0, 22], model: club, scale: 210}
  - {type: limb, name: ham, at: [40, 80, -30], to: [44, 130, -10], radii: [12, 8, 14], color: bone}
