format: 1
sprite: blast
rules:
  - when: {type: start}
    do:
      - {type: sound, sound: boom}
      - {type: particles, color: 7, speed: 110}
  - when: {type: finish}
    do:
      - {type: remove}
