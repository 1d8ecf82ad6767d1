format: 1
parts:
  - {type: model, name: star, turn: [-90, 0, 0], model: star, scale: 50}
  - type: limb
    name: tail
    to: [0, 0, -70]
    radii: [12, 1]
    color: "#fffbd0"
    fade: "#38b8f0"
    glow: 100
