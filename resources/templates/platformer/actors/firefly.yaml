format: 1
sprite: firefly
parts:
  - {type: pickup, variable: fireflies, sound: chime}
