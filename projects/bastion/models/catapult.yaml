format: 1
rig: engine
colors: {wood: "#b07a44", iron: "#5c626e", rope: "#dcc48e", stone: "#9a9ca4"}
parts:
  - {type: box, name: beams, bone: body, at: [33, 2, 0], size: [17, 20, 176], round: 3, mirror: true, color: wood}
  - {type: box, name: cross beams, bone: body, at: [0, 0, -70], size: [70, 14, 16], copies: 2, step: [0, 0, 140], color: wood, shade: 82}
  - {type: box, name: posts, bone: body, at: [33, 46, 28], size: [15, 80, 16], round: 3, mirror: true, color: wood}
  - {type: box, name: braces, bone: body, at: [33, 40, 54], turn: [-36, 0, 0], size: [11, 80, 11], mirror: true, color: wood, shade: 86}
  - {type: box, name: stop, bone: body, at: [0, 84, 28], size: [96, 17, 19], round: 4, color: wood, shade: 108}
  - {type: box, name: straps, bone: body, at: [33, 84, 28], size: [10, 20, 22], mirror: true, color: iron, metal: 70}
  - {type: box, name: caps, bone: body, at: [33, 2, -84], size: [20, 23, 12], mirror: true, copies: 2, step: [0, 0, 168], color: iron, metal: 70}
  - {type: sheet, name: cloth, bone: body, at: [0, 90, 39], turn: [-14, 0, 0], size: [46, 60], notch: -14, color: side, sway: 70}
  - {type: plate, name: emblem, bone: body, at: [0, 64, 47], turn: [-14, 0, 0], outline: [[0, -14], [10, 0], [0, 14], [-10, 0]], thickness: 2, color: trim}
  - {type: cylinder, name: skein, bone: arm, at: [-18, 0, 0], turn: [0, 0, 90], size: [28, 12, 28], round: 5, copies: 4, step: [12, 0, 0], color: rope}
  - {type: box, name: arm, bone: arm, at: [0, 20, -44], turn: [-66, 0, 0], size: [14, 104, 14], round: 3, color: wood}
  - {type: lathe, name: bowl, bone: arm, at: [0, 42, -104], turn: [22, 0, 0], profile: [[0, -6], [18, -2], [27, 14], [22, 14], [0, 4]], color: iron, metal: 50}
  - {type: ball, name: boulder, bone: arm, at: [0, 61, -96], size: [38, 35, 37], color: stone}
  - {type: model, name: front wheels, bone: wheels_front, at: [51, 0, 0], model: wheel, mirror: true}
  - {type: model, name: back wheels, bone: wheels_back, at: [51, 0, 0], model: wheel, mirror: true}
