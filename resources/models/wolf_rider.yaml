format: 1
extends: wolf
parts:
  - {type: box, name: saddle, at: [0, 12, -14], size: [62, 40, 48], round: 16, color: "#8a3a28"}
  - {type: model, name: rider, at: [0, 32, -14], model: raider, stance: ride}
