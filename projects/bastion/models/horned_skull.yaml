format: 1
colors: {bone: "#f4ead0"}
parts:
  - {type: model, name: skull, model: skull}
  - type: limb
    name: horns
    at: [16, 18, 0]
    to: [26, 30, 4]
    bend: [14, -8, 0]
    radii: [7, 6, 1]
    color: bone
    shade: 90
    mirror: true
