format: 1
sprite: door
parts:
  - {type: door, map: level 2}
