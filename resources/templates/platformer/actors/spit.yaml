format: 1
sprite: spit
parts:
  - {type: hazard, vanish: true}
