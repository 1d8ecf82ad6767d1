format: 1
extends: knight
build: {size: 102, bulk: 110}
colors: {cloth: "#f6f3ea", side: "#f6f3ea", trim: "#e8ac20", steel: "#8e9ab0"}
remove: [cape]
parts:
  - {type: model, name: helmet, bone: head, model: great_helm}
  - {type: sheet, name: tabard, bone: hips, at: [0, 6, 23], size: [30, 40], notch: -8, color: cloth}
