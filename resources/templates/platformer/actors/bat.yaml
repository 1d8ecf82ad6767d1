format: 1
sprite: bat
tags: [enemy]
parts:
  - {type: chase, speed: 42, range: 90}
  - {type: hazard, knockback: 16, stomp: true}
  - {type: health, points: 1}
rules:
  - when: {type: defeat}
    do:
      - {type: sound, sound: hit}
      - {type: particles, color: 13, speed: 80, gravity: 300}
  - when: {type: touch}
    if:
      - {type: landing}
    do:
      - {type: sound, sound: hit}
      - {type: particles, color: 13, speed: 80, gravity: 300}
