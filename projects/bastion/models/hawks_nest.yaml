format: 1
extends: thornbow_3
remove: [bow, cut, collar, blossom, ribbon]
bones:
  - {name: deck, at: [0, 270, 0]}
  - {name: perch, parent: deck, motion: aims}
parts:
  - type: lathe
    name: trunk
    profile: [[70, 10], [44, 110], [36, 210], [56, 270]]
    smooth: true
    color: bark
  - type: lathe
    name: nest
    bone: deck
    profile: [[0, -26], [64, -20], [92, 16], [74, 22], [0, 0]]
    smooth: true
    color: "#c89a48"
  - type: limb
    name: twigs
    bone: deck
    at: [-44, 8, 80]
    to: [92, 12, 6]
    radii: [5]
    color: "#8a6230"
    around: 7
  - type: ball
    name: eggs
    bone: deck
    at: [26, 16, 40]
    size: [24, 30, 24]
    color: "#cfeef0"
    mirror: true
  - {type: model, name: hawk, bone: perch, at: [0, 20, 0], model: hawk, scale: 125}
