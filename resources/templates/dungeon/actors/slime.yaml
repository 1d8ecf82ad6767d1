format: 1
sprite: slime
returns: true
tags: [monster]
parts:
  - {type: patrol, speed: 16, way: wander}
  - {type: chase, speed: 28, range: 64}
  - {type: health, points: 2, safe: 250}
  - {type: hazard, knockback: 20}
  - type: group
    group: monster
    arguments:
      - {parameter: loot, value: 2}
