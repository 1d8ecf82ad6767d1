format: 1
colors:
  leaves: "#126c68"
  tips: "#5cd4a8"
  bark: "#7a5232"
  heart: "#e6c890"
  moonstone: "#dfe6fa"
  window: "#ffc860"
  moon: "#aef0ff"
bones:
  - {name: treetop, at: [0, 400, -40]}
parts:
  - type: ball
    name: blossom
    bone: treetop
    at: [0, 48, 122]
    size: [40, 26, 40]
    color: "#ffb0d0"
    around: 5
  - type: ball
    name: blossom
    bone: treetop
    at: [0, 102, 56]
    size: [40, 26, 40]
    color: "#ffb0d0"
    around: 3
  - {type: model, name: roots, turn: [0, 26, 0], model: grove_roots, scale: 195}
  - type: lathe
    name: trunk
    profile: [[130, 10], [104, 110], [100, 230], [88, 330], [60, 420]]
    smooth: true
    color: bark
  - type: limb
    name: boughs
    at: [70, 240, -10]
    to: [100, 100, -10]
    radii: [40, 24]
    color: bark
    mirror: true
  - {type: model, name: crown, at: [0, 400, -40], model: foliage, scale: 215}
  - type: ball
    name: side crowns
    at: [150, 350, -10]
    size: [170, 124, 170]
    color: leaves
    fade: tips
    sway: 25
    mirror: true
  - type: lathe
    name: balcony
    profile: [[100, 190], [148, 212], [148, 232], [136, 232], [136, 218], [0, 218]]
    color: heart
  - type: plate
    name: arch
    at: [0, 10, 116]
    outline: [[0, 0], [56, 0], [58, 80], [32, 126], [0, 152], [-32, 126], [-58, 80], [-56, 0]]
    thickness: 44
    bevel: 4
    color: moonstone
  - type: plate
    name: door
    at: [0, 10, 138]
    outline: [[0, 0], [38, 0], [40, 76], [22, 108], [0, 128], [-22, 108], [-40, 76], [-38, 0]]
    thickness: 6
    bevel: 0
    color: side
  - {type: model, name: moon, at: [0, 276, 104], turn: [-15, 0, 0], model: crescent, scale: 75}
  - type: ball
    name: windows
    at: [60, 266, 78]
    turn: [0, 36, 0]
    size: [26, 40, 16]
    color: window
    glow: 100
    mirror: true
  - type: sheet
    name: hangings
    at: [104, 214, 108]
    turn: [0, 44, 0]
    size: [52, 110]
    notch: -22
    color: trim
    sway: 60
    mirror: true
  - type: model
    name: stones
    at: [170, 6, 110]
    turn: [0, 24, 0]
    model: standing_stone
    scale: 140
    mirror: true
  - type: ball
    name: lanterns
    at: [180, 284, 24]
    size: [30, 38, 30]
    color: moon
    glow: 100
    mirror: true
