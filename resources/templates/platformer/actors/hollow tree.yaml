format: 1
sprite: hollow tree
parts:
  - {type: door, map: hollow}
