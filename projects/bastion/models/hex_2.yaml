format: 1
extends: hex_1
bones:
  - {name: top, at: [0, 176, 0]}
parts:
  - {type: model, name: upper head, at: [0, 96, 0], model: totem_head, colors: {paint: "#3cb8a0"}}
  - type: plate
    name: wings
    at: [40, 130, 0]
    outline: [[0, 0], [50, 10], [82, 56], [0, 40]]
    thickness: 12
    bevel: 0
    color: side
    fade: trim
    mirror: true
