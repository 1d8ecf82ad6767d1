format: 1
sprite: footprints
mirror: false
