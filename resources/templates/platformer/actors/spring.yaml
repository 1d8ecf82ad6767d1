format: 1
sprite: spring
rules:
  - when: {type: touch}
    if: []
    do:
      - {type: bounce, height: 120}
      - {type: animate, animation: boing}
      - {type: sound, sound: boing}
