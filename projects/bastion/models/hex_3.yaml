format: 1
extends: hex_2
colors: {bone: "#f4ead0"}
bones:
  - {name: top, at: [0, 250, 0]}
  - {name: wisp, parent: top, at: [0, 116, 0]}
parts:
  - type: model
    name: third head
    at: [0, 176, 0]
    model: totem_head
    scale: 94
    colors: {paint: "#f0b830"}
  - type: plate
    name: wings
    at: [38, 196, 0]
    outline: [[0, 0], [50, -4], [56, 14], [84, 16], [86, 36], [116, 70], [0, 48]]
    thickness: 12
    bevel: 0
    color: side
    fade: trim
    mirror: true
  - type: limb
    name: tusks
    at: [56, 8, 50]
    to: [30, 130, 10]
    bend: [34, -10, 10]
    radii: [14, 11, 2]
    color: bone
    mirror: true
  - {type: model, name: skull, bone: top, at: [0, 26, 0], model: horned_skull, scale: 180}
