format: 1
extends: den_2
remove: [poles]
parts:
  - {type: lathe, name: tent, at: [0, 0, -8], profile: [[104, 8], [98, 90]], sides: 8, color: hide}
  - type: lathe
    name: stripe
    at: [0, 0, -8]
    profile: [[0, 90], [122, 82], [78, 150], [30, 190]]
    sides: 8
    color: side
  - {type: lathe, name: peak, at: [0, 0, -8], profile: [[46, 172], [8, 256]], sides: 8, color: hide}
  - type: limb
    name: spars
    at: [0, 96, 96]
    to: [0, 44, 34]
    radii: [9, 6, 1]
    color: bone
    around: 8
  - type: plate
    name: door
    at: [0, 10, 84]
    outline: [[0, 0], [38, 0], [30, 66], [0, 76], [-30, 66], [-38, 0]]
    thickness: 14
    bevel: 0
    color: "#1c1418"
  - {type: model, name: skull, at: [0, 160, 62], turn: [15, 0, 0], model: wolf_skull, scale: 86}
  - {type: model, name: banner, at: [0, 230, -8], model: banner, scale: 66}
