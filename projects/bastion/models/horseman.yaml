format: 1
extends: horse
build: {size: 106}
colors: {coat: "#ece8e2", mane: "#8d8a94", muzzle: "#b9aeb0"}
parts:
  - {type: box, name: blanket, at: [0, 10, -6], size: [72, 52, 62], round: 18, color: side}
  - {type: box, name: blanket, at: [0, -11, -6], size: [75, 9, 64], round: 4, color: trim}
  - {type: limb, name: saddle, at: [0, 42, -28], to: [0, 0, 46], bend: [0, -10, 0], radii: [10, 12, 8], color: leather}
  - {type: cylinder, name: bridle, bone: head, at: [0, -7, 28], turn: [116, 0, 0], size: [38, 5, 38], color: leather}
  - {type: model, name: rider, at: [0, 38, -6], model: knight, scale: 90, stance: ride}
