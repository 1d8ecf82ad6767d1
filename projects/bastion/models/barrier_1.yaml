format: 1
colors: {wood: "#8a5a32"}
parts:
  - {type: box, name: posts, at: [72, 44, 0], size: [28, 88, 34], color: wood, mirror: true}
  - {type: model, name: grate, model: portcullis, scale: 88}
  - {type: box, name: beam, at: [0, 54, 0], size: [150, 14, 20], color: side}
