format: 1
extends: spire
parts:
  - {type: model, name: rod, bone: tip, model: spark_rod, scale: 90}
