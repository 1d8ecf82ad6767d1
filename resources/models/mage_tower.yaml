format: 1
extends: tower
build: {height: 112, bulk: 88}
colors: {stone: "#d3d0e0", dark: "#85829c", gold: "#f2c14e", magic: "#5ad4ff"}
remove: [battlements, floor]
bones:
  - {name: crystal, at: [0, 392, 0], motion: spins}
parts:
  - {type: lathe, name: roof, profile: [[0, 226], [140, 222], [100, 252], [104, 250], [62, 284], [66, 282], [24, 332]], color: side}
  - {type: lathe, name: eaves, profile: [[128, 216], [144, 218], [138, 228]], color: gold, metal: 70}
  - {type: lathe, name: cup, profile: [[30, 322], [20, 336], [34, 348], [0, 346]], color: gold, metal: 80}
  - {type: lathe, name: crystal, bone: crystal, profile: [[0, -38], [32, -2], [0, 50]], sides: 6, color: magic, fade: "#e8fbff", glow: 55}
  - {type: ball, name: sparks, bone: crystal, at: [0, -6, 58], size: [17, 14, 17], around: 3, color: magic, glow: 100}
