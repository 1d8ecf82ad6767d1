format: 1
extends: treant_1
build: {size: 112}
colors: {moss: "#6fa83a"}
parts:
  - type: ball
    name: shoulders
    bone: arm_l
    at: [4, 8, 0]
    size: [34, 24, 34]
    color: leaves
    fade: tips
    mirror: true
  - type: limb
    name: beard
    bone: head
    at: [0, -6, 22]
    to: [0, -26, 6]
    radii: [13, 10, 2]
    color: moss
    sway: 40
