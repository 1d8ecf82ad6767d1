format: 1
colors: {dirt: "#5e4c40", hide: "#d8b078", bone: "#f4ead0", log: "#96643a", iron: "#565c6a"}
parts:
  - {type: lathe, name: dirt, profile: [[236, 0], [220, 16], [0, 22]], smooth: true, color: dirt}
  - type: model
    name: stakes
    at: [0, 0, 200]
    turn: [5, 0, 0]
    model: stake
    scale: 165
    around: 26
  - type: lathe
    name: hall
    at: [0, 0, -16]
    profile: [[136, 10], [126, 180]]
    sides: 8
    color: hide
  - type: lathe
    name: roof
    at: [0, 0, -16]
    profile: [[0, 178], [172, 164], [110, 256], [44, 310]]
    sides: 8
    color: side
  - type: lathe
    name: peak
    at: [0, 0, -16]
    profile: [[70, 284], [10, 400]]
    sides: 8
    color: hide
  - type: limb
    name: spars
    at: [0, 186, 130]
    to: [0, 64, 56]
    radii: [14, 10, 2]
    color: bone
    around: 8
  - type: limb
    name: tusks
    at: [84, 8, 214]
    to: [-50, 250, 0]
    bend: [60, 0, 10]
    radii: [26, 22, 3]
    color: bone
    mirror: true
  - {type: box, name: gate, at: [0, 76, 214], size: [130, 150, 20], color: log, shade: 70}
  - type: box
    name: gate bars
    at: [0, 44, 226]
    size: [138, 14, 8]
    round: 0
    color: iron
    copies: 2
    step: [0, 62, 0]
  - {type: model, name: trophy, at: [0, 190, 222], model: horned_skull, scale: 190}
  - {type: model, name: banner, at: [0, 370, -16], model: banner, scale: 105}
  - type: limb
    name: torches
    at: [170, 0, 120]
    to: [0, 200, 0]
    radii: [10]
    color: log
    mirror: true
  - {type: model, name: fires, at: [170, 200, 120], model: flames, scale: 66, mirror: true}
