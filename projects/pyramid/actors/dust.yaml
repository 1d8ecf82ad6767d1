format: 1
sprite: dust
parts:
  - {type: pickup, variable: steps}
rules:
  - name: Leave footprints
    when: {type: touch}
    do:
      - {type: spawn, actor: footprints, at: other}
