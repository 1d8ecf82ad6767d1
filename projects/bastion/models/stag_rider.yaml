format: 1
extends: horse
build: {size: 106, bulk: 88}
colors: {coat: "#c88a48", muzzle: "#fff4e0", mane: "#fff4e0", bone: "#f4ead0"}
remove: [mane, forelock]
parts:
  - {type: limb, name: tail, bone: tail, to: [0, 14, -18], radii: [8, 10, 2], color: mane}
  - type: limb
    name: ruff
    bone: neck
    at: [0, 24, 26]
    to: [0, -38, 4]
    radii: [15, 16, 4]
    color: mane
  - type: limb
    name: antlers
    bone: head
    at: [9, 22, 4]
    to: [44, 62, -16]
    bend: [18, -8, 0]
    radii: [5, 4, 2]
    color: bone
    mirror: true
  - type: limb
    name: tines
    bone: head
    at: [28, 36, 0]
    to: [-6, 34, 14]
    radii: [4, 1]
    color: bone
    mirror: true
    copies: 2
    step: [16, 15, -7]
  - type: limb
    name: brow tines
    bone: head
    at: [16, 26, 4]
    to: [10, 14, 26]
    radii: [4, 1]
    color: bone
    mirror: true
  - {type: box, name: blanket, at: [0, 12, -6], size: [70, 48, 58], round: 18, color: side}
  - {type: model, name: rider, at: [0, 36, -8], model: stag_warden, scale: 90, stance: ride}
