format: 1
sprite: pip
map: allotment
