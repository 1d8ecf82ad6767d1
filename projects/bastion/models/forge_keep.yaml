format: 1
colors: {granite: "#8c8a96", brass: "#e8b850"}
bones:
  - {name: deck, at: [0, 80, 0]}
parts:
  - {type: model, name: base, model: forge_base}
  - {type: lathe, name: wall, profile: [[108, 24], [98, 80]], sides: 8, color: granite}
  - {type: model, name: vent, at: [0, 46, 92], model: vent, around: 4}
  - type: lathe
    name: ledge
    bone: deck
    profile: [[98, -10], [110, -6], [110, 8], [0, 8]]
    sides: 8
    color: side
  - type: cylinder
    name: floor
    bone: deck
    at: [0, 8, 0]
    size: [192, 4, 192]
    round: 0
    sides: 8
    color: granite
  - type: ball
    name: rivets
    bone: deck
    at: [0, 1, 102]
    size: [13, 13, 13]
    color: brass
    metal: 70
    around: 8
