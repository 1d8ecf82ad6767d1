format: 1
colors: {fire: "#ff7a1c", flame: "#ffe870"}
parts:
  - type: lathe
    name: pot
    at: [0, -20, 0]
    profile: [[0, 0], [14, 0], [24, 18], [16, 36], [19, 42]]
    smooth: true
    color: "#b8562c"
  - type: ball
    name: fire
    at: [0, 30, 0]
    size: [28, 42, 28]
    taper: 20
    color: fire
    fade: flame
    glow: 100
