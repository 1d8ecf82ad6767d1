format: 1
sprite: coin
parts:
  - {type: pickup, variable: coins}
rules:
  - when: {type: touch}
    do:
      - {type: sound, sound: coin}
    name: Chime
