format: 1
sprite: fireball
parts:
  - {type: hazard, knockback: 12, vanish: true}
