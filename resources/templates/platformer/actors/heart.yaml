format: 1
sprite: heart
rules:
  - when: {type: touch}
    do:
      - {type: heal, amount: 2}
      - {type: sound, sound: chime}
      - {type: remove}
