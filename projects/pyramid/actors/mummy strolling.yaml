format: 1
sprite: mummy
parts:
  - {type: patrol, speed: 18}
