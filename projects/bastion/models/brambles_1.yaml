format: 1
colors: {leaves: "#58b23c"}
parts:
  - type: lathe
    name: mound
    profile: [[112, 0], [96, 14], [0, 24]]
    smooth: true
    color: "#4a3a2c"
    fade: "#5a6a30"
  - {type: ball, name: bush, at: [0, 44, 0], size: [110, 84, 110], color: "#2c6a3c", fade: leaves}
  - {type: model, name: canes, at: [0, 6, 58], model: briar, around: 3}
