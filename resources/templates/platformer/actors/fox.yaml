format: 1
sprite: fox
parts:
  - {type: platformer, speed: 100, jump: 42, air: 1}
  - {type: attack, animation: slash, who: tag:enemy, knockback: 0, still: false, damage: 2}
  - {type: health, points: 4, variable: hearts, safe: 1200, then: checkpoint}
rules:
  - when: {type: jump}
    do:
      - {type: sound, sound: jump}
      - {type: particles, count: 5, color: 2, size: 1, speed: 40, way: down, ms: 250}
  - when: {type: press}
    do:
      - {type: sound, sound: slash}
    rest: 210
  - when: {type: hurt}
    do:
      - {type: sound, sound: ouch}
      - {type: shake, ms: 150}
  - when: {type: defeat}
    do:
      - {type: subtract, variable: lives}
      - {type: sound, sound: ouch}
      - {type: flash, color: 6, ms: 400}
      - type: if
        if:
          - {type: compare, variable: lives, op: "<=", value: 0}
        do:
          - {type: finish, outcome: lost}
    name: Lose a life
