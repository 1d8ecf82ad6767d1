format: 1
colors: {stone: "#cfc6b4", dark: "#8f897f", wood: "#8a5a32", iron: "#4c525e"}
bones:
  - {name: top, at: [0, 232, 0], motion: aims}
parts:
  - {type: lathe, name: wall, profile: [[106, 0], [94, 60], [88, 130], [88, 190]], color: dark, fade: stone}
  - {type: box, name: footing, at: [0, 17, 102], size: [54, 34, 30], round: 7, taper: 92, around: 12, color: dark, shade: 112, vary: 10}
  - {type: box, name: stones, at: [0, 56, 91], turn: [-6, 0, 0], size: [38, 22, 14], round: 4, around: 5, copies: 4, step: [0, 33, -2], twist: 41, color: stone, shade: 92, vary: 10}
  - {type: lathe, name: gallery, profile: [[88, 176], [112, 204], [112, 232], [0, 232]], color: stone}
  - {type: box, name: corbels, at: [0, 190, 98], size: [17, 28, 22], round: 3, taper: 115, around: 12, color: dark, shade: 115}
  - {type: cylinder, name: band, at: [0, 210, 0], size: [230, 11, 230], round: 3, color: side}
  - {type: cylinder, name: floor, at: [0, 232, 0], size: [186, 4, 186], color: wood}
  - {type: box, name: battlements, at: [0, 243, 103], size: [48, 42, 26], round: 5, around: 8, color: stone, shade: 104, vary: 6}
  - {type: plate, name: arch, at: [0, 0, 100], outline: [[-40, 0], [40, 0], [40, 66], [27, 94], [0, 106], [-27, 94], [-40, 66]], thickness: 42, bevel: 4, color: stone}
  - {type: plate, name: door, at: [0, 0, 120], outline: [[-27, 0], [27, 0], [27, 62], [18, 82], [0, 91], [-18, 82], [-27, 62]], thickness: 6, color: wood, shade: 85}
  - {type: box, name: hinges, at: [0, 24, 123], size: [54, 6, 3], round: 1, copies: 2, step: [0, 34, 0], color: iron, metal: 60}
  - {type: box, name: window, at: [0, 146, 86], size: [20, 40, 14], round: 7, color: "#ffb84a", fade: "#ffe9a0", glow: 80}
  - {type: sheet, name: hangings, at: [86, 204, 72], turn: [0, 50, 0], size: [48, 92], curl: -3, notch: -20, mirror: true, color: side, sway: 60}
  - {type: plate, name: emblems, at: [88, 156, 74], turn: [0, 50, 0], outline: [[0, -20], [13, 0], [0, 20], [-13, 0]], mirror: true, color: trim, metal: 40}
