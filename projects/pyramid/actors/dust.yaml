format: 1
sprite: dust
parts:
  - {type: pickup, variable: steps}
rules:
  - when: {type: touch}
    do:
      - {type: spawn, actor: footprints, at: other}
      - {type: sound, sound: step}
    name: Leave footprints
