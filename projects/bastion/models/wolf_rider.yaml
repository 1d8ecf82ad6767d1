format: 1
extends: wolf
build: {size: 92}
colors: {coat: "#4c4266", pale: "#a99cc4", dark: "#2a2240", eyes: "#c8ff3a"}
parts:
  - {type: box, name: saddle, at: [0, 12, -14], size: [62, 40, 48], round: 16, color: "#9a4cc8"}
  - {type: model, name: rider, at: [0, 32, -14], model: goblin, scale: 92, stance: ride}
