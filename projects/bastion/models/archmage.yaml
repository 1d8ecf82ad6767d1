format: 1
extends: mages_3
colors: {magic: "#c878ff"}
remove: [masonry, roof, eaves, cup]
bones:
  - {name: focus, parent: deck, at: [0, 120, 0], motion: spins}
parts:
  - type: lathe
    name: balcony
    bone: deck
    profile: [[74, -24], [100, -4], [100, 10], [0, 10]]
    color: stone
  - type: cylinder
    name: rim
    bone: deck
    at: [0, 8, 0]
    size: [184, 10, 184]
    round: 0
    color: side
  - type: limb
    name: horns
    bone: deck
    at: [58, 10, 58]
    to: [-22, 170, -22]
    bend: [26, 0, 26]
    radii: [15, 12, 2]
    color: gold
    metal: 80
    around: 4
  - type: ball
    name: crystal
    bone: focus
    size: [104, 104, 104]
    color: "#7a2cd8"
    fade: magic
    metal: 60
    glow: 55
  - type: ball
    name: sparks
    bone: focus
    at: [0, -20, 112]
    size: [24, 24, 24]
    color: magic
    glow: 100
    around: 3
