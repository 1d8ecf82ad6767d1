format: 1
sprite: flag
parts:
  - {type: door, map: the end}
