format: 1
sprite: explorer
