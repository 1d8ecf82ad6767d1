format: 1
sprite: torch
