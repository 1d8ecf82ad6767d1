format: 1
colors: {ice: "#8cdcff"}
parts:
  - type: box
    name: arms
    size: [9, 100, 9]
    round: 0
    color: "#ffffff"
    glow: 70
    axis: z
    copies: 3
    twist: 60
  - type: plate
    name: tips
    at: [0, 34, 0]
    outline: [[0, -12], [14, 4], [0, 22], [-14, 4]]
    thickness: 9
    bevel: 0
    color: ice
    glow: 70
    around: 6
    axis: z
