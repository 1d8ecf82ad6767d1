format: 1
extends: tall_forge_keep
colors: {ember: "#ff8a20", flame: "#ffe870", iron: "#565c6a", wood: "#8a5a32"}
remove: [vent]
bones:
  - {name: hammer, parent: deck, at: [-84, 70, 10]}
parts:
  - type: plate
    name: hearth
    at: [0, 22, 94]
    outline: [[0, 0], [44, 0], [44, 44], [24, 70], [0, 76], [-24, 70], [-44, 44], [-44, 0]]
    thickness: 20
    bevel: 0
    color: ember
    fade: flame
    glow: 100
  - {type: model, name: chimneys, at: [62, 120, -62], model: chimney, scale: 190, mirror: true}
  - type: plate
    name: anvil
    bone: deck
    at: [0, 8, 20]
    outline: [[-40, 0], [40, 0], [22, 26], [44, 50], [92, 78], [-56, 78], [-56, 52], [-22, 26]]
    thickness: 62
    bevel: 5
    color: iron
    metal: 70
  - type: box
    name: ingot
    bone: deck
    at: [0, 92, 20]
    size: [60, 14, 34]
    color: ember
    fade: flame
    glow: 100
  - {type: limb, name: haft, bone: hammer, to: [44, 90, 10], radii: [8], color: wood}
  - type: box
    name: head
    bone: hammer
    at: [50, 98, 10]
    turn: [0, 0, -28]
    size: [76, 46, 46]
    round: 6
    color: brass
    metal: 70
  - {type: box, name: pivot, bone: deck, at: [-84, 40, 10], size: [26, 70, 34], color: side}
animations:
  - keys:
      - {bone: hammer}
      - {bone: hammer, at: 50, turn: [0, 0, 14]}
      - {bone: hammer, at: 62, turn: [0, 0, -32]}
      - {bone: hammer, at: 72, turn: [0, 0, -28]}
