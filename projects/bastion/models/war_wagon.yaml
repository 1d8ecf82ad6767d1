format: 1
rig: engine
build: {size: 118}
colors: {side: "#f6f3ea", trim: "#e8ac20", wood: "#8a5a32", steel: "#b4c0d4", gold: "#f5c542"}
bones:
  - {name: ram, parent: body, at: [0, 24, 80]}
parts:
  - type: box
    name: hull
    bone: body
    at: [0, 26, 0]
    size: [88, 66, 170]
    round: 5
    taper: 108
    color: wood
  - type: plate
    name: roof
    bone: body
    at: [0, 58, 0]
    outline: [[0, 0], [56, 0], [44, 28], [0, 50], [-44, 28], [-56, 0]]
    thickness: 176
    bevel: 3
    color: steel
    metal: 70
  - type: plate
    name: ribs
    bone: body
    at: [0, 58, -80]
    outline: [[0, 0], [59, 0], [47, 31], [0, 54], [-47, 31], [-59, 0]]
    thickness: 10
    color: gold
    metal: 70
    copies: 3
    step: [0, 0, 80]
  - type: cylinder
    name: spikes
    bone: body
    at: [0, 120, -40]
    size: [16, 28, 16]
    taper: 0
    color: steel
    metal: 70
    copies: 2
    step: [0, 0, 80]
  - type: model
    name: shields
    bone: body
    at: [36, 34, -44]
    turn: [0, 90, 0]
    model: shield
    scale: 76
    mirror: true
    copies: 3
    step: [0, 0, 44]
  - type: limb
    name: ram
    bone: ram
    at: [0, 0, -30]
    to: [0, 0, 56]
    radii: [14]
    color: wood
    shade: 80
  - type: ball
    name: ram head
    bone: ram
    at: [0, 0, 36]
    size: [42, 40, 46]
    color: gold
    metal: 80
  - type: limb
    name: ram horns
    bone: ram
    at: [14, 14, 34]
    to: [12, -26, 6]
    bend: [14, 6, -14]
    radii: [9, 7, 3]
    color: steel
    metal: 60
    mirror: true
  - {type: model, name: wheels, bone: wheels_front, at: [56, 0, 0], model: wheel, mirror: true}
  - {type: model, name: wheels, bone: wheels_back, at: [56, 0, 0], model: wheel, mirror: true}
  - {type: model, name: banner, bone: body, at: [0, 96, -76], model: banner, scale: 62}
animations:
  - name: fight
    keys:
      - {bone: ram}
      - {bone: ram, at: 36, move: [0, 0, -14]}
      - {bone: ram, at: 50, move: [0, 0, 28]}
      - {bone: ram, at: 80}
