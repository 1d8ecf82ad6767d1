format: 1
extends: drake
build: {size: 78, head: 135, arms: 122}
colors: {scales: "#54357e", belly: "#9a78b8", wing: "#c466d8", eyes: "#c8ff3a"}
remove: [horns, crest, tail, tail tip, barb, snout, jaw, nostrils, brows]
bones:
  - {name: head, at: [0, 10, 22]}
parts:
  - {type: ball, name: body, size: [56, 56, 70], color: scales}
  - {type: ball, name: belly, at: [0, -7, 7], size: [46, 46, 58], color: belly}
  - type: limb
    name: neck
    bone: neck
    at: [0, -4, -4]
    to: [0, 10, 18]
    radii: [20, 16]
    color: scales
  - type: plate
    name: ears
    bone: head
    at: [13, 20, 0]
    turn: [0, 15, -20]
    outline: [[-12, 0], [12, 0], [15, 22], [4, 48], [-10, 22]]
    thickness: 8
    bevel: 3
    color: scales
    fade: wing
    mirror: true
  - {type: ball, name: nose, bone: head, at: [0, 4, 28], size: [20, 14, 14], color: wing}
  - type: limb
    name: fangs
    bone: head
    at: [8, -4, 24]
    to: [0, -14, 2]
    radii: [4, 1]
    color: horn
    mirror: true
