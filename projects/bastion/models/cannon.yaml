format: 1
colors: {wood: "#8a5a32", iron: "#4c525e", gold: "#f2c14e"}
bones:
  - {name: turret, motion: aims}
parts:
  - {type: cylinder, name: table, bone: turret, at: [0, 8, 0], size: [124, 16, 124], round: 4, color: wood}
  - {type: plate, name: cheeks, bone: turret, at: [38, 14, 0], turn: [0, 90, 0], outline: [[-42, 0], [46, 0], [16, 58], [-18, 58]], thickness: 14, bevel: 2, mirror: true, color: wood, shade: 115}
  - {type: limb, name: pin, bone: turret, at: [-44, 54, 0], to: [88, 0, 0], radii: [9], color: gold, metal: 80}
  - {type: lathe, name: barrel, bone: turret, at: [0, 58, 0], turn: [72, 0, 0], profile: [[0, -54], [26, -46], [35, -20], [29, 30], [25, 84]], smooth: true, color: iron, metal: 85}
  - {type: lathe, name: muzzle, bone: turret, at: [0, 58, 0], turn: [72, 0, 0], profile: [[25, 74], [33, 80], [33, 94], [20, 96], [19, 80]], color: gold, metal: 80}
  - {type: cylinder, name: bore, bone: turret, at: [0, 84, 80], turn: [72, 0, 0], size: [42, 4, 42], color: "#16141a"}
  - {type: cylinder, name: hoop, bone: turret, at: [0, 64, 19], turn: [72, 0, 0], size: [66, 12, 66], round: 3, color: side}
