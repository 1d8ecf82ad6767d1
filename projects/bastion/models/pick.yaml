format: 1
colors: {wood: "#8a5a32", steel: "#b4c0d4"}
parts:
  - {type: limb, name: haft, at: [0, -20, 0], to: [0, 100, 0], radii: [4], color: wood}
  - type: limb
    name: head
    at: [0, 62, -40]
    to: [0, 0, 80]
    bend: [0, 14, 0]
    radii: [1, 7, 8, 7, 1]
    color: steel
    metal: 70
