format: 1
colors: {bone: "#f4ead0", dark: "#2a2430"}
parts:
  - {type: ball, name: cranium, size: [76, 56, 70], color: bone}
  - {type: box, name: snout, at: [0, -8, 48], size: [40, 26, 60], round: 9, color: bone}
  - {type: ball, name: sockets, at: [19, 10, 27], size: [18, 14, 14], color: dark, mirror: true}
  - type: limb
    name: fangs
    at: [15, -18, 66]
    to: [0, -26, 2]
    radii: [6, 1]
    color: bone
    mirror: true
  - type: plate
    name: ears
    at: [24, 18, -10]
    turn: [0, 0, -16]
    outline: [[-13, 0], [13, 0], [2, 36]]
    thickness: 10
    color: bone
    mirror: true
  - {type: ball, name: nose, at: [0, 0, 76], size: [18, 12, 10], color: dark}
