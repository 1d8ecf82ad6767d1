format: 1
sprite: toadstool
sleeps: true
tags: [enemy]
parts:
  - {type: patrol, speed: 26}
  - {type: gravity}
  - {type: hazard, knockback: 16, stomp: true}
  - {type: health, points: 1}
rules:
  - when: {type: defeat}
    do:
      - {type: sound, sound: hit}
      - {type: particles, color: 14, speed: 80, gravity: 300}
  - when: {type: touch}
    if:
      - {type: landing}
    do:
      - {type: sound, sound: hit}
      - {type: particles, color: 14, speed: 80, gravity: 300}
