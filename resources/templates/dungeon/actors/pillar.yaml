format: 1
sprite: pillar
parts:
  - {type: solid}
