format: 1
extends: horseman
build: {size: 94}
colors: {side: "#f6f3ea", trim: "#e8ac20", coat: "#5a5660", mane: "#26222c", muzzle: "#8a8690"}
parts:
  - {type: cylinder, name: blanket, at: [0, 0, -4], size: [94, 74, 166], round: 20, color: side}
  - {type: cylinder, name: hem, at: [0, -26, -4], size: [98, 14, 170], round: 5, color: trim}
  - type: limb
    name: chamfron
    bone: head
    at: [0, 16, 8]
    to: [0, -16, 32]
    radii: [15, 9]
    color: gold
    metal: 80
  - {type: model, name: rider, at: [0, 38, -6], model: host_rider, scale: 88, stance: ride}
