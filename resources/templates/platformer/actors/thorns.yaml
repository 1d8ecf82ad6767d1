format: 1
sprite: thorns
parts:
  - {type: hazard, knockback: 16}
