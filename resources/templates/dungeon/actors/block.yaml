format: 1
sprite: block
returns: true
parts:
  - {type: solid, pushable: true}
