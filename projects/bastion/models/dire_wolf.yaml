format: 1
extends: pack_wolf_3
build: {size: 110, bulk: 110}
colors: {coat: "#302c38", pale: "#8a8494", dark: "#b02830", eyes: "#ff4030"}
remove: [brows]
parts:
  - type: ball
    name: mask
    bone: head
    at: [0, 20, 16]
    turn: [18, 0, 0]
    size: [44, 20, 50]
    color: bone
  - type: limb
    name: fangs
    bone: head
    at: [9, -8, 48]
    to: [0, -22, 2]
    radii: [4, 1]
    color: bone
    mirror: true
