format: 1
parameters:
  - {name: worth, start: 1}
rules:
  - when: {type: hurt}
    do:
      - {type: animate, animation: hurt}
      - {type: sound, sound: hit}
    name: Flash
  - when: {type: defeat}
    do:
      - {type: spawn, actor: blast}
      - type: repeat
        times: {type: parameter, parameter: worth}
        do:
          - type: spawn
            actor: scrap
            x: {type: random, low: -5, high: 5}
            y: {type: random, low: -5, high: 5}
    name: Blow up into scrap
