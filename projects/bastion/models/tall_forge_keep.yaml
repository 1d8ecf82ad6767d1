format: 1
extends: forge_keep
colors: {copper: "#d9803e"}
bones:
  - {name: deck, at: [0, 124, 0]}
parts:
  - {type: lathe, name: wall, profile: [[110, 24], [96, 124]], sides: 8, color: granite}
  - type: box
    name: ribs
    at: [68, 80, 68]
    turn: [-6, 45, 0]
    size: [22, 84, 22]
    round: 0
    color: copper
    metal: 60
    around: 4
