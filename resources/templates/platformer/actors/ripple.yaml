format: 1
sprite: ripple
parts:
  - {type: fly, speed: 85, walls: vanish}
  - {type: hazard}
