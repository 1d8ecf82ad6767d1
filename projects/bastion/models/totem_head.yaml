format: 1
colors: {paint: side, log: "#96643a", hex: "#b45cff", dark: "#2a2430", bone: "#f4ead0"}
parts:
  - {type: cylinder, name: head, at: [0, 40, 0], size: [92, 80, 92], round: 8, color: log}
  - {type: box, name: brow, at: [0, 62, 38], size: [84, 14, 24], round: 4, color: paint}
  - type: ball
    name: eyes
    at: [20, 48, 41]
    size: [22, 16, 12]
    color: hex
    glow: 100
    mirror: true
  - {type: box, name: mouth, at: [0, 18, 40], size: [54, 18, 14], round: 0, color: dark}
  - type: cylinder
    name: teeth
    at: [-18, 20, 47]
    turn: [180, 0, 0]
    size: [13, 18, 13]
    round: 0
    taper: 0
    sides: 4
    color: bone
    copies: 3
    step: [18, 0, 0]
  - {type: limb, name: nose, at: [0, 52, 44], to: [0, -14, 12], radii: [6, 9], color: paint}
