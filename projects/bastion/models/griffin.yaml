format: 1
extends: drake
build: {size: 108}
colors: {scales: "#d9a648", belly: "#f6f3ea", wing: "#ffffff", horn: "#f5b020", steel: "#b4c0d4"}
remove: [snout, jaw, fangs, nostrils, horns, crest, wing fingers, wing ribs, claws]
parts:
  - {type: ball, name: head, bone: head, at: [0, 8, 6], size: [48, 46, 50], color: belly}
  - type: limb
    name: neck
    bone: neck
    at: [0, -6, -4]
    to: [0, 34, 22]
    radii: [27, 18]
    color: belly
  - type: limb
    name: beak
    bone: head
    at: [0, 8, 24]
    to: [0, -16, 30]
    bend: [0, 9, 5]
    radii: [14, 10, 1]
    color: horn
  - type: limb
    name: tufts
    bone: head
    at: [12, 20, -6]
    to: [8, 14, -26]
    radii: [9, 1]
    color: belly
    mirror: true
  - {type: limb, name: tail, bone: tail, to: [0, -6, -44], radii: [8, 5], color: scales}
  - {type: limb, name: tail tip, bone: tail_tip, to: [0, 8, -30], radii: [5, 4], color: scales}
  - {type: ball, name: barb, bone: tail_tip, at: [0, 10, -38], size: [18, 18, 32], color: "#8a5a28"}
  - type: plate
    name: wings
    bone: wing_l
    turn: [-90, 0, 0]
    outline:
      - [-2, 0]
      - [56, -10]
      - [58, 54]
      - [48, 62]
      - [40, 52]
      - [30, 60]
      - [20, 48]
      - [10, 54]
      - [-2, 40]
    thickness: 5
    color: scales
    fade: wing
    mirror: true
  - type: plate
    name: wing tips
    bone: wing_tip_l
    turn: [-90, 0, 0]
    outline:
      - [0, -2]
      - [44, -4]
      - [94, 14]
      - [66, 22]
      - [86, 38]
      - [56, 38]
      - [68, 60]
      - [40, 50]
      - [42, 72]
      - [20, 56]
      - [12, 72]
      - [0, 62]
    thickness: 5
    color: scales
    fade: wing
    mirror: true
  - type: box
    name: saddle
    at: [0, 14, -6]
    size: [56, 36, 36]
    round: 14
    color: steel
    metal: 70
