format: 1
colors: {steel: "#b4c0d4", dark: "#2a2430", gold: "#f5c542"}
parts:
  - type: cylinder
    name: helm
    at: [0, 29, 2]
    size: [64, 62, 64]
    round: 12
    taper: 94
    color: steel
    metal: 80
  - {type: box, name: slit, at: [0, 29, 29], size: [42, 7, 12], color: dark}
  - {type: box, name: cross, at: [0, 26, 34], size: [8, 44, 4], color: gold, metal: 80}
  - {type: cylinder, name: band, at: [0, 44, 2], size: [66, 7, 66], color: gold, metal: 80}
