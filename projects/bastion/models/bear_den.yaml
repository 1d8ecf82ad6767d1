format: 1
colors: {rock: "#a4aab0", dark: "#2a2430"}
parts:
  - type: lathe
    name: mound
    profile: [[116, 0], [100, 14], [0, 20]]
    smooth: true
    color: "#245c40"
    fade: "#3c8450"
  - {type: ball, name: rock, at: [0, 60, -16], size: [200, 190, 170], color: "#7c828c", fade: rock}
  - type: ball
    name: turf
    at: [0, 122, -22]
    size: [164, 84, 144]
    color: "#245c40"
    fade: "#3c8450"
  - type: box
    name: jambs
    at: [62, 50, 66]
    turn: [0, 10, 8]
    size: [50, 104, 56]
    round: 12
    taper: 80
    color: rock
    mirror: true
  - type: box
    name: lintel
    at: [0, 116, 66]
    size: [170, 42, 64]
    round: 12
    color: rock
    shade: 112
  - {type: ball, name: cave, at: [0, 46, 56], size: [100, 124, 50], color: "#1c1418"}
  - type: ball
    name: eyes
    at: [14, 58, 80]
    size: [11, 11, 11]
    color: "#ffd040"
    glow: 100
    mirror: true
  - {type: ball, name: head, at: [0, 168, 58], size: [84, 72, 70], color: "#84522e"}
  - {type: ball, name: ears, at: [34, 202, 52], size: [28, 28, 16], color: "#84522e", mirror: true}
  - {type: ball, name: muzzle, at: [0, 158, 92], size: [40, 30, 34], color: "#d0a070"}
  - {type: ball, name: nose, at: [0, 166, 108], size: [17, 12, 10], color: dark}
  - {type: ball, name: head eyes, at: [17, 180, 87], size: [10, 10, 10], color: dark, mirror: true}
  - {type: model, name: bush, at: [-70, 160, -50], model: foliage, scale: 56}
  - type: lathe
    name: hive
    at: [96, 10, 44]
    profile: [[0, 0], [24, 4], [28, 24], [16, 48], [0, 54]]
    smooth: true
    color: "#f0b830"
  - {type: model, name: banner, at: [66, 120, -50], model: banner, scale: 80}
