format: 1
parts:
  - type: lathe
    name: mound
    profile: [[112, 0], [96, 14], [0, 24]]
    smooth: true
    color: "#4a3a2c"
    fade: "#5a6a30"
  - type: model
    name: bush
    at: [0, 44, 0]
    model: foliage
    scale: 85
    colors: {leaves: "#1c5a38", tips: "#4a9a44"}
  - {type: model, name: canes, at: [0, 6, 58], model: briar, around: 3}
