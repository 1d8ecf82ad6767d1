format: 1
colors: {leaves: "#168068", tips: "#6ce0b0", bark: "#7a5232"}
parts:
  - type: lathe
    name: mound
    profile: [[104, 0], [90, 14], [0, 22]]
    smooth: true
    color: "#245c40"
    fade: "#3c8450"
  - {type: model, name: stones, at: [0, 6, 88], model: standing_stone, scale: 62, around: 5}
  - {type: limb, name: trunk, at: [0, 24, 0], to: [0, 100, 0], radii: [24, 15, 14], color: bark}
  - {type: model, name: crown, at: [0, 140, 0], model: foliage, scale: 80}
