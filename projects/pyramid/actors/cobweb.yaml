format: 1
sprite: cobweb
