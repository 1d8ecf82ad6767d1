format: 1
parts:
  - {type: lathe, name: soil, profile: [[84, 0], [60, 6], [0, 8]], color: "#4a3a2c"}
  - type: limb
    name: roots
    at: [0, 0, 70]
    to: [10, 66, -34]
    bend: [10, 10, 26]
    radii: [14, 10, 6, 2]
    color: "#6a4630"
    fade: "#e8c890"
    sway: 60
    around: 7
  - {type: ball, name: bulb, at: [0, 8, 0], size: [40, 28, 40], color: "#c8ff50", glow: 80}
