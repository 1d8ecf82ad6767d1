format: 1
colors: {bone: "#f4ead0"}
parts:
  - {type: model, name: ground, model: war_ground}
  - type: lathe
    name: crag
    at: [0, 0, -26]
    profile: [[108, 6], [94, 120], [56, 200], [0, 236]]
    sides: 6
    color: "#3a3644"
    fade: "#6a6474"
  - {type: ball, name: cave, at: [0, 44, 54], size: [110, 110, 50], color: "#1c1418"}
  - {type: model, name: skull, at: [0, 140, 26], turn: [10, 0, 0], model: wolf_skull, scale: 175}
  - type: ball
    name: eyes
    at: [33, 148, 86]
    size: [20, 14, 12]
    color: "#ff3820"
    glow: 100
    mirror: true
  - type: limb
    name: ribs
    at: [92, 6, -40]
    to: [4, 170, 0]
    bend: [34, 0, 0]
    radii: [14, 11, 2]
    color: bone
    mirror: true
    copies: 2
    step: [0, -10, 66]
  - {type: model, name: banner, at: [0, 210, -56], model: banner, scale: 80}
