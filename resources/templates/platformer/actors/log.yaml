format: 1
sprite: log
parts:
  - {type: solid, sides: top}
  - {type: patrol, speed: 36}
