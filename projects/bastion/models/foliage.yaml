format: 1
colors: {leaves: "#58b23c", tips: "#b4e05a"}
parts:
  - type: ball
    name: heart
    at: [0, 14, 0]
    size: [104, 84, 104]
    color: leaves
    fade: tips
    sway: 25
  - type: ball
    name: clumps
    at: [0, -4, 46]
    size: [70, 58, 70]
    color: leaves
    fade: tips
    shade: 92
    vary: 10
    sway: 30
    around: 5
