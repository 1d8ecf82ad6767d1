format: 1
colors: {leather: "#7d4c2a", steel: "#b4c0d4"}
parts:
  - {type: limb, name: grip, at: [0, -12, 0], to: [0, 30, 0], radii: [4], color: leather}
  - type: plate
    name: blade
    at: [0, 14, 0]
    turn: [0, -55, 0]
    outline: [[-5, 0], [12, 0], [22, 22], [20, 52], [-6, 62]]
    thickness: 6
    bevel: 4
    color: steel
    metal: 70
