format: 1
colors: {slate: "#5a5866", ember: "#ff8a20", flame: "#ffe870"}
parts:
  - {type: box, name: frame, size: [62, 38, 14], round: 0, color: slate}
  - type: box
    name: fire
    at: [0, 0, 4]
    size: [50, 26, 10]
    round: 0
    color: ember
    fade: flame
    glow: 100
  - type: box
    name: bars
    at: [-12, 0, 9]
    size: [6, 30, 4]
    round: 0
    color: slate
    copies: 3
    step: [12, 0, 0]
