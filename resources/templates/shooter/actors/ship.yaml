format: 1
sprite: ship
points: aim
parts:
  - {type: top_down, speed: 95, boost: thrust}
  - {type: health, points: 6, variable: hull, safe: 1000}
rules:
  - when: {type: press, action: fire, how: hold}
    do:
      - {type: shoot, actor: bolt, aim: aim, speed: 300}
      - type: if
        if:
          - {type: has, item: item:Side guns}
        do:
          - {type: shoot, actor: bolt, aim: aim, turn: -14, speed: 300}
          - {type: shoot, actor: bolt, aim: aim, turn: 14, speed: 300}
      - {type: sound, sound: shot}
      - {type: wait, ms: {type: variable, variable: reload}}
    name: Fire
  - when: {type: hurt}
    do:
      - {type: shake}
      - {type: flash, color: 6, ms: 150}
      - {type: sound, sound: boom}
  - when: {type: defeat}
    do:
      - {type: spawn, actor: blast}
      - {type: wait, ms: 1200}
      - {type: finish, outcome: lost}
