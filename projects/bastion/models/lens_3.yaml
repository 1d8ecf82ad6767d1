format: 1
extends: great_spire
build: {height: 88}
parts:
  - {type: model, name: lens, bone: tip, model: eye_lens, scale: 148}
  - type: plate
    name: wings
    bone: tip
    at: [44, 0, -14]
    outline: [[0, 0], [60, 30], [86, 150], [40, 84]]
    thickness: 14
    bevel: 0
    color: side
    mirror: true
  - {type: model, name: jewel, bone: tip, at: [0, 196, -24], model: crystal, scale: 70}
