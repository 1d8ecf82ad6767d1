format: 1
extends: man_at_arms
fight: thrust
parts:
  - {type: model, name: weapon, bone: hand_r, model: lance}
  - type: limb
    name: plume
    bone: head
    at: [0, 60, 0]
    to: [0, -8, -44]
    bend: [0, 24, 0]
    radii: [5, 12, 10, 2]
    color: trim
    sway: 100
