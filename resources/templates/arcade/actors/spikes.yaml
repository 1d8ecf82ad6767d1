format: 1
sprite: spikes
parts:
  - {type: hazard}
