format: 1
extends: brute
build: {size: 126, bulk: 112, head: 92, arms: 116}
colors: {skin: "#6cb4a8", cloth: "#6a3c8c", hair: "#4c7a2c", moss: "#6fa83a"}
remove: [pauldron, spikes, strap, bracers]
parts:
  - {type: ball, name: belly, bone: chest, at: [0, 10, 10], size: [46, 44, 36], color: "#a4c8a8"}
  - {type: ball, name: hump, bone: chest, at: [0, 46, -10], size: [62, 36, 48], color: moss}
  - type: model
    name: toadstools
    bone: chest
    at: [16, 56, -16]
    turn: [-15, 0, -20]
    model: toadstool
    scale: 48
    colors: {cap: "#b050e0"}
  - type: model
    name: toadstools
    bone: chest
    at: [-18, 54, -12]
    turn: [0, 0, 25]
    model: toadstool
    scale: 36
    colors: {cap: "#b050e0"}
  - type: limb
    name: nose
    bone: head
    at: [0, 26, 34]
    to: [0, -12, 12]
    radii: [8, 11]
    color: skin
    shade: 88
  - {type: model, name: weapon, bone: hand_r, model: club}
