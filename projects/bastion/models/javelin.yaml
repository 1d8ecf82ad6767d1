format: 1
colors: {log: "#96643a", bone: "#f4ead0"}
parts:
  - {type: limb, name: shaft, at: [0, 0, -50], to: [0, 0, 84], radii: [3], color: log}
  - type: cylinder
    name: point
    at: [0, 0, 46]
    turn: [90, 0, 0]
    size: [16, 30, 16]
    round: 0
    taper: 0
    sides: 4
    color: bone
  - {type: ball, name: tuft, at: [0, 0, 26], size: [13, 13, 13], color: side}
