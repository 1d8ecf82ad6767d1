format: 1
extends: spire
build: {height: 84}
parts:
  - {type: model, name: lens, bone: tip, model: eye_lens, scale: 92}
