format: 1
extends: den_1
parts:
  - type: lathe
    name: tent
    at: [0, 0, -8]
    profile: [[104, 8], [60, 110], [12, 200]]
    sides: 7
    color: hide
  - type: lathe
    name: stripe
    at: [0, 0, -8]
    profile: [[84, 60], [64, 106]]
    sides: 7
    color: side
  - type: limb
    name: poles
    at: [0, 170, 4]
    turn: [0, 20, 0]
    to: [0, 76, -34]
    radii: [7, 4]
    color: log
    around: 3
  - type: plate
    name: door
    at: [0, 10, 84]
    turn: [-22, 0, 0]
    outline: [[0, 0], [40, 0], [0, 100], [-40, 0]]
    thickness: 14
    bevel: 0
    color: "#1c1418"
  - type: limb
    name: tusks
    at: [58, 8, 84]
    to: [-26, 120, 0]
    bend: [30, 0, 10]
    radii: [13, 11, 2]
    color: bone
    mirror: true
  - {type: model, name: skull, at: [0, 146, 42], turn: [15, 0, 0], model: wolf_skull, scale: 60}
