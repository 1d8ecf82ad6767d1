format: 1
colors: {stone: "#b5ad9e", plaster: "#f0e2c2", wood: "#7a4e2c", iron: "#4c525e"}
parts:
  - {type: box, name: footing, at: [0, 20, 0], size: [206, 40, 186], round: 6, taper: 96, color: stone}
  - {type: plate, name: walls, outline: [[-92, 30], [92, 30], [92, 124], [0, 196], [-92, 124]], thickness: 166, color: plaster}
  - {type: box, name: posts, at: [90, 80, -80], size: [18, 90, 18], mirror: true, copies: 3, step: [0, 0, 80], color: wood}
  - {type: box, name: beam, at: [0, 120, 0], size: [194, 14, 176], color: wood}
  - {type: box, name: tiles, at: [22, 192, 0], turn: [0, 0, -32], size: [54, 13, 204], round: 5, mirror: true, copies: 3, step: [38, -32, 0], color: side, vary: 8}
  - {type: limb, name: ridge, at: [0, 208, -102], to: [0, 0, 204], radii: [10], color: trim}
  - {type: plate, name: arch, at: [0, 0, 88], outline: [[-42, 0], [42, 0], [42, 72], [28, 98], [0, 108], [-28, 98], [-42, 72]], thickness: 34, bevel: 4, color: stone, shade: 110}
  - {type: plate, name: door, at: [0, 0, 104], outline: [[-29, 0], [29, 0], [29, 68], [19, 86], [0, 93], [-19, 86], [-29, 68]], thickness: 6, color: wood}
  - {type: box, name: hinges, at: [0, 26, 107], size: [58, 6, 3], round: 1, copies: 2, step: [0, 36, 0], color: iron, metal: 60}
  - {type: box, name: windows, at: [91, 78, -40], size: [8, 34, 28], round: 3, mirror: true, copies: 2, step: [0, 0, 80], color: "#ffb84a", fade: "#ffe9a0", glow: 80}
  - {type: model, name: crest, at: [0, 150, 76], model: shield, scale: 85}
  - {type: model, name: banner, at: [0, 190, -70], model: banner, scale: 75}
