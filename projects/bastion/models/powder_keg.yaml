format: 1
colors: {white: "#f6f3ea", flame: "#ffe870"}
parts:
  - {type: model, name: keg, model: keg, colors: {wood: "#d09c58"}}
  - {type: cylinder, name: paint, at: [0, 32, 0], size: [62, 16, 62], round: 0, color: side}
  - type: limb
    name: fuse
    at: [0, 62, 0]
    to: [10, 24, 0]
    bend: [-4, 4, 0]
    radii: [3]
    color: white
  - {type: ball, name: spark, at: [11, 90, 0], size: [14, 14, 14], color: flame, glow: 100}
