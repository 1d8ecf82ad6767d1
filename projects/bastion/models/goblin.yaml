format: 1
extends: raider
fight: swing
build: {size: 108}
colors: {skin: "#8fd13c", cloth: "#8a44b8", legs: "#5a3478"}
remove: [hair, strap]
parts:
  - type: plate
    name: ears
    bone: head
    at: [22, 24, 6]
    turn: [0, 14, 0]
    outline: [[0, -10], [24, -4], [48, 22], [0, 12]]
    thickness: 8
    bevel: 3
    color: skin
    mirror: true
  - type: limb
    name: nose
    bone: head
    at: [0, 23, 32]
    to: [0, -6, 20]
    radii: [8, 3]
    color: skin
    shade: 90
  - type: limb
    name: cap
    bone: head
    at: [0, 42, 4]
    to: [0, 14, -38]
    bend: [0, 16, 4]
    radii: [21, 12, 3]
    color: cloth
    sway: 50
  - {type: model, name: weapon, bone: hand_r, model: cleaver}
