format: 1
sprite: bolt
points: motion
parts:
  - {type: hazard, who: tag:enemy, damage: {type: variable, variable: power}, vanish: true}
