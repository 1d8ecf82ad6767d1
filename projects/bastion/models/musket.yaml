format: 1
colors: {wood: "#8a5a32", brass: "#e8b850"}
parts:
  - {type: limb, name: stock, at: [0, -16, 0], to: [0, 46, 0], radii: [7, 5], color: wood}
  - type: lathe
    name: barrel
    profile: [[5, 20], [5, 76], [13, 96], [8, 96], [0, 80]]
    color: brass
    metal: 80
