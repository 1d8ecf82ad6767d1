format: 1
extends: archer
colors: {hat: side, legs: "#e9e1cd"}
parts:
  - {type: model, name: weapon, bone: hand_l, model: bow, scale: 175, colors: {wood: "#f5c542"}}
