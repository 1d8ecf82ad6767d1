format: 1
colors: {hex: "#b45cff", bone: "#f4ead0", log: "#96643a"}
bones:
  - {name: skin, at: [0, 132, 0]}
parts:
  - {type: model, name: ground, model: war_ground}
  - type: lathe
    name: drum
    at: [0, 0, 14]
    profile: [[70, 10], [98, 70], [94, 130]]
    smooth: true
    color: side
  - type: cylinder
    name: skin
    bone: skin
    at: [0, 0, 14]
    size: [196, 14, 196]
    round: 5
    color: "#f0dcb0"
  - type: plate
    name: sigil
    bone: skin
    at: [0, 8, 22]
    turn: [-90, 0, 0]
    outline: [[0, -50], [16, -16], [54, 0], [16, 16], [0, 50], [-16, 16], [-54, 0], [-16, -16]]
    bevel: 0
    color: hex
    glow: 80
  - {type: model, name: skulls, at: [0, 78, 110], model: skull, scale: 110}
  - type: limb
    name: lacing
    at: [56, 124, 92]
    to: [14, -90, -14]
    bend: [6, 0, 8]
    radii: [4]
    color: bone
    mirror: true
  - {type: box, name: stand, at: [0, 76, -92], size: [90, 150, 50], color: log}
  - {type: model, name: drummer, at: [0, 150, -86], model: drummer, scale: 105}
  - type: limb
    name: tusks
    at: [96, 8, -40]
    to: [10, 260, -20]
    bend: [44, 0, 0]
    radii: [18, 15, 2]
    color: bone
    mirror: true
animations:
  - name: fight
    keys:
      - {bone: skin}
      - {bone: skin, at: 48}
      - {bone: skin, at: 54, move: [0, -6, 0], scale: 108}
      - {bone: skin, at: 75}
