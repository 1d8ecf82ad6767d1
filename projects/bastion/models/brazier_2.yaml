format: 1
extends: tall_spire
build: {height: 80}
colors: {magic: "#ff8a20"}
parts:
  - {type: model, name: bowl, bone: tip, model: fire_bowl, scale: 110}
