format: 1
extends: raider
fight: cast
build: {size: 118}
colors: {skin: "#6fb86a", cloth: "#9a3cc0", dark: "#2a2430", slime: "#9df03c", wood: "#8a5a32"}
remove: [hair, strap, tusks, nose, brows, pupils]
parts:
  - type: plate
    name: mask
    bone: head
    at: [0, 24, 36]
    turn: [-8, 0, 0]
    outline: [[0, -30], [16, -20], [26, 8], [22, 32], [0, 38], [-22, 32], [-26, 8], [-16, -20]]
    thickness: 10
    bevel: 4
    color: bone
  - type: ball
    name: sockets
    bone: head
    at: [11, 28, 39]
    size: [19, 19, 8]
    color: dark
    mirror: true
  - type: ball
    name: eyes
    bone: head
    at: [11, 28, 42]
    size: [10, 10, 6]
    color: slime
    glow: 100
    mirror: true
  - type: box
    name: paint
    bone: head
    at: [0, 8, 43]
    size: [18, 5, 4]
    color: cloth
    copies: 2
    step: [0, -8, 0]
  - type: plate
    name: feathers
    bone: head
    at: [-10, 40, 14]
    turn: [-16, 0, 26]
    outline: [[0, 0], [10, 26], [0, 56], [-10, 26]]
    color: cloth
    fade: slime
    sway: 50
    mirror: true
  - type: plate
    name: plume
    bone: head
    at: [0, 46, 12]
    turn: [-16, 0, 0]
    outline: [[0, 0], [11, 30], [0, 64], [-11, 30]]
    color: cloth
    fade: slime
    sway: 50
  - {type: lathe, name: skirt, bone: hips, profile: [[0, -38], [44, -42], [24, 10]], color: cloth}
  - type: lathe
    name: mantle
    bone: chest
    profile: [[0, 26], [46, 24], [36, 46], [14, 56]]
    depth: 80
    color: cloth
    shade: 80
  - type: limb
    name: staff
    bone: hand_r
    at: [0, -60, 0]
    to: [0, 160, 0]
    bend: [5, 0, 0]
    radii: [4]
    color: wood
  - {type: model, name: staff head, bone: hand_r, at: [0, 104, 0], model: skull, scale: 85}
  - type: ball
    name: wisp
    bone: hand_r
    at: [0, 132, 0]
    size: [26, 38, 26]
    taper: 40
    color: slime
    shade: 88
    glow: 90
