format: 1
colors: {steel: "#a4b1c6"}
parts:
  - {type: plate, name: rim, at: [0, 0, 12], outline: [[0, -40], [18, -26], [27, -2], [28, 26], [0, 33], [-28, 26], [-27, -2], [-18, -26]], thickness: 6, bevel: 2, color: steel, metal: 80}
  - {type: plate, name: field, at: [0, 0, 15], outline: [[0, -34], [14, -22], [22, -1], [23, 22], [0, 28], [-23, 22], [-22, -1], [-14, -22]], thickness: 5, bevel: 3, color: side}
  - {type: plate, name: emblem, at: [0, 1, 18], outline: [[0, -23], [5, -5], [17, 0], [5, 5], [0, 20], [-5, 5], [-17, 0], [-5, -5]], thickness: 5, bevel: 3, color: trim, metal: 50}
