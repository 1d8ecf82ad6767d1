format: 1
extends: spire
build: {height: 72}
parts:
  - {type: model, name: bowl, bone: tip, model: fire_bowl, scale: 85}
