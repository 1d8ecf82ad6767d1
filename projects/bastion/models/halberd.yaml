format: 1
colors: {wood: "#8a5a32", steel: "#b4c0d4"}
parts:
  - {type: limb, name: pole, at: [0, -60, 0], to: [0, 190, 0], radii: [4], color: wood}
  - type: plate
    name: blade
    at: [0, 104, 0]
    turn: [0, -55, 0]
    outline:
      - [-24, 4]
      - [0, -8]
      - [16, -10]
      - [30, -26]
      - [40, 0]
      - [30, 26]
      - [16, 10]
      - [6, 10]
      - [0, 54]
      - [-6, 10]
    thickness: 7
    bevel: 4
    color: steel
    metal: 70
  - {type: ball, name: tassel, at: [0, 84, 0], size: [16, 20, 16], color: side}
