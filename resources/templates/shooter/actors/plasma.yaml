format: 1
sprite: plasma
parts:
  - {type: hazard, vanish: true}
