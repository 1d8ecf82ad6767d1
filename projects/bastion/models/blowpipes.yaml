format: 1
extends: spears_2
colors: {slime: "#9df03c", powder: "#34303c"}
remove: [hunter, rails, posts, hide, tusks]
parts:
  - type: cylinder
    name: hut
    bone: crew
    at: [0, 46, 0]
    size: [132, 96, 132]
    sides: 8
    color: "#7a9a3c"
  - type: lathe
    name: thatch
    bone: crew
    profile: [[0, 84], [108, 76], [60, 126], [14, 168], [22, 196], [0, 190]]
    sides: 10
    color: "#c8a040"
    fade: "#f0d878"
  - {type: cylinder, name: tie, bone: crew, at: [0, 166, 0], size: [38, 12, 38], color: side}
  - type: plate
    name: mask
    bone: crew
    at: [0, 40, 66]
    outline: [[0, -46], [32, -30], [40, 34], [0, 44], [-40, 34], [-32, -30]]
    thickness: 12
    bevel: 3
    color: side
  - type: ball
    name: eyes
    bone: crew
    at: [17, 56, 73]
    size: [18, 14, 8]
    color: slime
    glow: 100
    mirror: true
  - type: lathe
    name: pipes
    bone: crew
    at: [-34, 24, 50]
    turn: [82, 0, 0]
    profile: [[9, 0], [9, 100], [14, 104], [14, 116], [0, 110]]
    color: "#b8d860"
    copies: 3
    step: [34, 0, 0]
  - type: lathe
    name: vat
    at: [84, 6, 74]
    profile: [[0, 0], [28, 4], [34, 34], [28, 44]]
    color: powder
  - {type: cylinder, name: venom, at: [84, 48, 74], size: [54, 4, 54], color: slime, glow: 100}
