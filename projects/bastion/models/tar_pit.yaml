format: 1
colors: {powder: "#34303c", log: "#96643a"}
parts:
  - {type: model, name: ground, model: war_ground}
  - {type: model, name: fire, at: [0, 8, 66], model: flames, scale: 72, around: 3}
  - type: lathe
    name: cauldron
    at: [0, 50, 0]
    profile: [[0, 0], [60, 6], [92, 56], [80, 104], [92, 116], [78, 118]]
    smooth: true
    color: powder
    fade: "#5a5468"
    metal: 40
  - {type: cylinder, name: tar, at: [0, 158, 0], size: [160, 6, 160], color: "#16121a", metal: 90}
  - type: ball
    name: bubbles
    at: [0, 162, 44]
    size: [34, 24, 34]
    color: "#2a2430"
    metal: 90
    around: 3
  - type: limb
    name: drips
    at: [20, 164, 86]
    to: [0, -50, 8]
    radii: [11, 6, 9]
    color: "#16121a"
    metal: 90
  - {type: model, name: flame, at: [0, 156, 0], model: flames, scale: 85}
  - type: limb
    name: frame
    at: [108, 6, 0]
    to: [-14, 270, 0]
    radii: [13, 11]
    color: log
    mirror: true
  - {type: limb, name: beam, at: [-116, 262, 0], to: [232, 0, 0], radii: [11], color: log}
  - {type: model, name: trophy, at: [0, 274, 12], model: horned_skull, scale: 120}
  - type: sheet
    name: rags
    at: [66, 256, 10]
    size: [40, 70]
    notch: 16
    color: side
    sway: 70
    mirror: true
