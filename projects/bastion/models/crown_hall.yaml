format: 1
colors: {stone: "#e9e1cd", plaster: "#f6ead0", wood: "#8a5a32", window: "#ffc860"}
parts:
  - {type: box, name: walls, at: [0, 50, 0], size: [150, 100, 130], round: 0, color: stone}
  - type: plate
    name: gable
    at: [0, 100, 0]
    outline: [[0, 0], [75, 0], [0, 58], [-75, 0]]
    thickness: 128
    bevel: 0
    color: plaster
  - type: box
    name: roof
    at: [20, 150, 0]
    turn: [0, 0, -36]
    size: [52, 11, 156]
    round: 3
    color: side
    vary: 8
    mirror: true
    copies: 2
    step: [40, -32, 0]
  - {type: limb, name: ridge, at: [0, 164, -78], to: [0, 0, 156], radii: [8], color: trim}
  - type: box
    name: beams
    at: [72, 50, 62]
    size: [14, 100, 14]
    round: 0
    color: wood
    mirror: true
  - {type: box, name: beams, at: [0, 100, 63], size: [156, 12, 10], round: 0, color: wood}
  - {type: model, name: door, at: [0, 0, 56], model: crown_door}
  - type: box
    name: windows
    at: [75, 60, 0]
    size: [6, 30, 26]
    round: 0
    color: window
    glow: 80
    mirror: true
