format: 1
colors: {rock: "#a4aab0", moon: "#aef0ff"}
parts:
  - {type: box, name: stone, at: [0, 44, 0], size: [42, 92, 28], round: 6, taper: 66, color: rock}
  - type: plate
    name: rune
    at: [0, 50, 13]
    outline: [[0, -18], [9, 0], [0, 18], [-9, 0]]
    thickness: 6
    bevel: 0
    color: moon
    glow: 100
