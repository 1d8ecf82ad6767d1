format: 1
parts:
  - {type: sheet, name: cloth, size: [46, 78], notch: -20, color: side, sway: 50}
  - type: plate
    name: emblem
    at: [0, -38, 3]
    outline: [[0, -18], [12, 0], [0, 18], [-12, 0]]
    thickness: 3
    bevel: 0
    color: trim
    metal: 40
