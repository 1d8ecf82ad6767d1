format: 1
colors: {hide: "#d8b078", log: "#96643a", bone: "#f4ead0"}
parts:
  - {type: model, name: ground, model: war_ground}
  - type: lathe
    name: tent
    at: [0, 0, -8]
    profile: [[96, 8], [54, 84], [12, 150]]
    sides: 7
    color: hide
  - type: lathe
    name: stripe
    at: [0, 0, -8]
    profile: [[74, 52], [58, 81]]
    sides: 7
    color: side
  - type: limb
    name: poles
    at: [0, 120, 4]
    turn: [0, 20, 0]
    to: [0, 70, -34]
    radii: [6, 4]
    color: log
    around: 3
  - type: plate
    name: door
    at: [0, 10, 76]
    turn: [-27, 0, 0]
    outline: [[0, 0], [36, 0], [0, 84], [-36, 0]]
    thickness: 14
    bevel: 0
    color: "#1c1418"
  - {type: limb, name: bone, at: [60, 18, 84], to: [36, 0, -18], radii: [8, 4, 8], color: bone}
