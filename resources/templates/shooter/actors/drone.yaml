format: 1
sprite: drone
points: motion
tags: [enemy]
parts:
  - {type: chase, speed: 58}
  - {type: hazard, knockback: 20}
  - {type: health, points: 2, safe: 0}
  - {type: group, group: machine}
