format: 1
colors: {wood: "#8a5a32", bone: "#f4ead0"}
parts:
  - {type: limb, name: club, at: [0, -16, 0], to: [0, 108, 0], radii: [5, 8, 15, 17], color: wood}
  - type: limb
    name: studs
    at: [0, 66, 10]
    to: [0, 3, 15]
    radii: [6, 1]
    color: bone
    around: 5
    copies: 2
    step: [0, 22, 0]
    twist: 36
