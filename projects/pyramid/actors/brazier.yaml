format: 1
sprite: brazier
