format: 1
colors: {footing: "#aaa498"}
parts:
  - {type: lathe, name: yard, profile: [[140, -16], [136, 12], [0, 12]], sides: 4, color: footing}
  - {type: model, name: hall, at: [0, 10, -6], model: crown_hall, colors: {stone: "#f0dcb0"}}
  - {type: model, name: crest, at: [0, 132, 50], model: shield, scale: 60}
