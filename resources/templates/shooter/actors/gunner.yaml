format: 1
sprite: gunner
points: player
tags: [enemy]
parts:
  - {type: chase, speed: 34}
  - {type: flee, speed: 30, range: 80}
  - {type: shoot, actor: plasma, trigger: timer, every: 1900, aim: player, speed: 90, sound: zap}
  - {type: health, points: 4, safe: 0}
  - type: group
    group: machine
    arguments:
      - {parameter: worth, value: 2}
