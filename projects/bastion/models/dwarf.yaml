format: 1
extends: person
fight: thrust
build: {size: 86, bulk: 138, head: 110, legs: 72}
colors: {hair: "#f4eee0", steel: "#b4c0d4"}
remove: [mouth]
parts:
  - type: lathe
    name: helmet
    bone: head
    at: [0, 38, 0]
    profile: [[33, 0], [29, 14], [16, 25], [0, 28]]
    smooth: true
    color: steel
    metal: 80
  - type: ball
    name: nose
    bone: head
    at: [0, 21, 29]
    size: [16, 14, 14]
    color: skin
    shade: 94
  - type: limb
    name: beard
    bone: head
    at: [0, 6, 16]
    to: [0, -26, 16]
    radii: [20, 16, 4]
    color: hair
