format: 1
extends: horseman
build: {size: 94}
colors: {side: "#f6f3ea", trim: "#e8ac20", coat: "#5a5660", mane: "#26222c", muzzle: "#8a8690"}
parts:
  - {type: box, name: blanket, at: [0, 0, -4], size: [78, 72, 138], round: 24, color: side}
  - {type: box, name: hem, at: [0, -24, -4], size: [82, 12, 142], round: 5, color: trim}
  - type: limb
    name: chamfron
    bone: head
    at: [0, 16, 8]
    to: [0, -16, 32]
    radii: [15, 9]
    color: gold
    metal: 80
  - {type: model, name: rider, at: [0, 38, -6], model: host_rider, scale: 88, stance: ride}
