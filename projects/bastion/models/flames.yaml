format: 1
colors: {fire: "#ff7a1c", flame: "#ffe870"}
parts:
  - type: ball
    name: blaze
    at: [0, 34, 0]
    size: [70, 92, 70]
    taper: 25
    color: fire
    fade: flame
    glow: 100
    sway: 70
  - type: limb
    name: tongues
    at: [0, 8, 22]
    turn: [0, 0, 10]
    to: [0, 56, 2]
    bend: [0, 0, 12]
    radii: [15, 11, 1]
    color: "#ff4a14"
    fade: "#ffb030"
    glow: 100
    sway: 100
    around: 4
