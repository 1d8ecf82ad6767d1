format: 1
parameters:
  - {name: loot, start: 1}
rules:
  - when: {type: hurt}
    do:
      - {type: sound, sound: hit}
      - {type: particles, count: 6}
    name: Flinch
  - when: {type: defeat}
    do:
      - {type: particles, count: 20, color: 103}
      - type: repeat
        times: {type: parameter, parameter: loot}
        do:
          - {type: spawn, actor: coin, x: {type: random, low: -6}, y: {type: random, low: -6}}
    name: Burst into coins
