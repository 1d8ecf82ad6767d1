format: 1
colors: {wood: "#8a5a32", iron: "#565c6a"}
parts:
  - {type: limb, name: pole, at: [0, -56, 0], to: [0, 140, 0], radii: [3], color: wood}
  - type: limb
    name: tines
    at: [-15, 126, 0]
    to: [30, 0, 0]
    bend: [0, -42, 0]
    radii: [2, 3, 4, 3, 2]
    color: iron
    metal: 60
  - {type: limb, name: prong, at: [0, 84, 0], to: [0, 48, 0], radii: [3, 2], color: iron, metal: 60}
