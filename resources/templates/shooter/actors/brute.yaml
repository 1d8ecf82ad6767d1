format: 1
sprite: brute
points: motion
tags: [enemy]
parts:
  - {type: chase, speed: 36}
  - {type: hazard, damage: 2, knockback: 36}
  - {type: health, points: 12, safe: 0}
  - type: group
    group: machine
    arguments:
      - {parameter: worth, value: 4}
