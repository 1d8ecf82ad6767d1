format: 1
colors: {log: "#96643a", powder: "#34303c", brass: "#e8b850", bone: "#f4ead0"}
parts:
  - {type: model, name: ground, model: war_ground}
  - type: limb
    name: cradle
    at: [-90, 26, 60]
    to: [180, 0, 0]
    radii: [17]
    color: log
    around: 4
  - type: ball
    name: bomb
    at: [0, 134, 0]
    size: [204, 204, 204]
    color: powder
    fade: "#5a5468"
    metal: 50
  - {type: cylinder, name: band, at: [0, 134, 0], size: [208, 26, 208], round: 4, color: side}
  - {type: cylinder, name: neck, at: [0, 240, 0], size: [64, 30, 64], color: brass, metal: 70}
  - type: limb
    name: fuse
    at: [0, 250, 0]
    to: [36, 60, 0]
    bend: [-14, 14, 0]
    radii: [8]
    color: "#f0d8a0"
  - {type: model, name: spark, at: [38, 304, 0], model: flames, scale: 52}
  - {type: model, name: mark, at: [0, 186, 78], turn: [-30, 0, 0], model: skull, scale: 170}
  - type: cylinder
    name: studs
    at: [0, 134, 112]
    turn: [90, 0, 0]
    size: [22, 28, 22]
    taper: 0
    color: bone
    around: 8
