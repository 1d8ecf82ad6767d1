format: 1
extends: great_spire
build: {height: 80}
colors: {magic: "#ff8a20"}
remove: [shards]
bones:
  - {name: perch, parent: tip, at: [0, 60, 0], motion: aims}
parts:
  - {type: model, name: bowl, bone: tip, model: fire_bowl, scale: 110}
  - {type: model, name: phoenix, bone: perch, at: [0, 40, 0], model: phoenix, scale: 108}
