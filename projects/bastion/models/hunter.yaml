format: 1
extends: brute
fight: swing
build: {size: 86, bulk: 84, head: 116}
colors: {skin: "#c86a3c", cloth: side, hair: "#e02828"}
remove: [pauldron, spikes]
parts:
  - {type: model, name: weapon, bone: hand_r, model: spear, colors: {steel: "#f4ead0"}}
