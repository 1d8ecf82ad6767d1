format: 1
colors: {bark: "#7a5232", heart: "#e6c890", white: "#f6f3ea", rose: "#ff5c8a", thorn: "#6a3a58"}
bones:
  - {name: bow, motion: aims}
parts:
  - {type: limb, name: stem, bone: bow, radii: [22, 14], color: bark}
  - type: limb
    name: stock
    bone: bow
    at: [0, 42, -60]
    to: [0, 14, 110]
    radii: [9, 12, 8]
    color: bark
    shade: 120
  - type: limb
    name: limbs
    bone: bow
    at: [-88, 50, 0]
    to: [176, 0, 0]
    bend: [0, 4, 42]
    radii: [5, 11, 14, 11, 5]
    color: heart
  - type: limb
    name: string
    bone: bow
    at: [-86, 50, 0]
    to: [172, 0, 0]
    bend: [0, 0, -40]
    radii: [2]
    color: white
  - type: ball
    name: buds
    bone: bow
    at: [92, 52, -4]
    turn: [0, 30, 20]
    size: [40, 16, 26]
    color: rose
    mirror: true
  - type: limb
    name: thorn
    bone: bow
    at: [0, 62, 0]
    to: [0, 12, 96]
    radii: [8, 7, 1]
    color: thorn
    fade: rose
