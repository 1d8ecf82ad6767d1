format: 1
colors: {moss: "#6fa83a", bark: "#7a5232"}
parts:
  - type: lathe
    name: mound
    profile: [[112, 0], [96, 14], [0, 22]]
    smooth: true
    color: "#4c8a34"
    fade: moss
  - {type: model, name: stones, at: [0, 6, 88], model: standing_stone, scale: 62, around: 5}
  - {type: limb, name: trunk, at: [0, 22, 0], to: [0, 100, 0], radii: [24, 15, 14], color: bark}
  - {type: model, name: crown, at: [0, 140, 0], model: foliage, scale: 80}
