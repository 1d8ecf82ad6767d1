format: 1
sprite: overseer
points: player
tags: [enemy]
parts:
  - {type: fly, speed: 45, heading: random}
  - {type: hazard, knockback: 40}
  - {type: health, points: 300, variable: boss, safe: 0}
  - type: group
    group: machine
    arguments:
      - {parameter: worth, value: 12}
variables:
  - {name: angle}
rules:
  - when: {type: timer, ms: 2400}
    do:
      - {type: sound, sound: zap}
      - type: repeat
        times: 12
        do:
          - type: shoot
            actor: plasma
            aim: player
            turn: {type: variable, variable: angle}
            speed: 70
          - {type: add, variable: angle, amount: 30}
    name: Fire a ring
  - when: {type: timer, ms: 5000}
    if:
      - {type: compare, variable: boss, op: "<=", value: 180}
    do:
      - {type: spawn, actor: drone, at: actor:hatch, limit: 1}
    name: Call for help when damaged
  - when: {type: defeat}
    do:
      - {type: flash, ms: 800}
      - {type: shake, ms: 1200, strength: 5}
      - {type: remove, who: actor:plasma}
      - {type: hurt, who: tag:enemy, amount: 99}
      - {type: wait, ms: 2000}
      - {type: finish, outcome: won}
    name: Take the others with it
