format: 1
colors: {hex: "#50ffc0", bone: "#f4ead0"}
bones:
  - {name: maw, at: [0, 230, 0], motion: aims}
  - {name: souls, at: [0, 200, 0], motion: spins}
parts:
  - {type: model, name: ground, model: war_ground}
  - type: lathe
    name: pillar
    profile: [[70, 8], [40, 70], [34, 190]]
    sides: 6
    color: "#2c2836"
    fade: "#54486c"
  - type: limb
    name: ribs
    at: [0, 10, 80]
    to: [0, 150, -14]
    bend: [0, 0, 36]
    radii: [13, 10, 2]
    color: bone
    around: 5
  - type: cylinder
    name: band
    at: [0, 150, 0]
    size: [86, 18, 86]
    round: 0
    sides: 6
    color: side
  - {type: model, name: skull, bone: maw, at: [0, 30, 0], model: horned_skull, scale: 330}
  - type: ball
    name: eyes
    bone: maw
    at: [29, 47, 60]
    size: [28, 28, 16]
    color: hex
    glow: 100
    mirror: true
  - type: ball
    name: gullet
    bone: maw
    at: [0, -30, 24]
    size: [70, 44, 70]
    color: hex
    glow: 100
  - type: limb
    name: souls
    bone: souls
    at: [0, 0, 118]
    to: [-56, -20, -14]
    bend: [0, 0, 10]
    radii: [15, 9, 1]
    color: hex
    shade: 85
    glow: 100
    around: 3
