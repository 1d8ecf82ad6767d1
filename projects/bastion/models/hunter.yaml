format: 1
extends: brute
fight: swing
build: {size: 86, bulk: 84, head: 116}
colors: {skin: "#c4844e", cloth: side, hair: "#c03030"}
remove: [pauldron, spikes]
parts:
  - {type: model, name: weapon, bone: hand_r, model: spear, colors: {steel: "#f4ead0"}}
