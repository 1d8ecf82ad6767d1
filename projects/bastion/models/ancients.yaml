format: 1
extends: treants_3
build: {size: 112}
colors: {bark: "#8a8078", leaves: "#e08a20", tips: "#ffd84a", moss: "#6fa83a", moon: "#aef0ff"}
remove: [blossom]
parts:
  - {type: limb, name: beard, at: [0, 70, 56], to: [0, -46, 16], radii: [24, 18, 4], color: moss}
  - type: limb
    name: antlers
    at: [24, 300, -30]
    to: [56, 100, 0]
    bend: [24, -14, 0]
    radii: [12, 8, 3]
    color: bark
    mirror: true
  - {type: ball, name: moonstone, at: [0, 190, 52], size: [24, 34, 14], color: moon, glow: 100}
