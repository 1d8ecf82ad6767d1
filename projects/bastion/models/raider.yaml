format: 1
extends: brute
fight: thrust
build: {size: 74, bulk: 72, head: 128, arms: 88}
colors: {skin: "#a3bd4c"}
remove: [pauldron, spikes]
parts:
  - {type: model, name: weapon, bone: hand_r, model: spear}
