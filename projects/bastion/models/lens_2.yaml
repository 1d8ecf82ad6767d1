format: 1
extends: tall_spire
build: {height: 88}
parts:
  - {type: model, name: lens, bone: tip, model: eye_lens, scale: 120}
  - type: plate
    name: wings
    bone: tip
    at: [44, 10, -10]
    outline: [[0, 0], [44, 30], [56, 110], [26, 60]]
    thickness: 12
    bevel: 0
    color: side
    mirror: true
