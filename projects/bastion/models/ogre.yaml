format: 1
extends: brute
build: {size: 116, bulk: 118, head: 92}
colors: {skin: "#dca468", cloth: side}
remove: [spikes, hair]
parts:
  - type: ball
    name: belly
    bone: chest
    at: [0, 8, 10]
    size: [54, 52, 44]
    color: skin
    shade: 108
  - type: limb
    name: horn
    bone: head
    at: [0, 44, 20]
    to: [0, 22, 8]
    radii: [8, 1]
    color: bone
  - type: cylinder
    name: belly plate
    bone: chest
    at: [0, 4, 31]
    turn: [96, 0, 0]
    size: [26, 5, 26]
    color: side
  - {type: model, name: weapon, bone: hand_r, model: club, scale: 115}
