format: 1
sprite: flare
