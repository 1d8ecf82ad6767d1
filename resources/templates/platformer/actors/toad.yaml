format: 1
sprite: toad
returns: true
tags: [enemy]
parts:
  - {type: gravity, gravity: 600}
  - {type: hazard, knockback: 32}
  - {type: health, points: 16, variable: toad, safe: 1000}
states:
  - name: sitting
    rules:
      - when: {type: start}
        do:
          - {type: face}
          - type: wait
            ms:
              type: math
              a: 700
              b: {type: math, a: {type: variable, variable: toad}, op: "*", b: 50}
          - type: choose
            options:
              - weight: 2
                do:
                  - {type: animate, animation: crouch, wait: true}
                  - {type: state, state: leaping}
              - do:
                  - {type: state, state: spitting}
        name: "Rest, for less as it weakens, then leap or spit"
  - name: leaping
    parts:
      - {type: chase, speed: 55, routes: false}
    rules:
      - when: {type: start}
        do:
          - {type: bounce, who: self, height: 58}
      - when: {type: bump}
        if:
          - {type: doing}
        do:
          - {type: shake}
          - {type: sound, sound: thud}
          - {type: face, way: left}
          - {type: spawn, actor: ripple}
          - {type: face, way: right}
          - {type: spawn, actor: ripple}
          - {type: state, state: sitting}
        name: "Land, and send a ripple each way"
  - name: spitting
    rules:
      - when: {type: start}
        do:
          - {type: face}
          - {type: sound, sound: croak}
          - {type: animate, animation: spit, wait: true}
          - {type: shoot, actor: spit, aim: player, speed: 100}
          - type: if
            if:
              - {type: compare, variable: toad, op: "<=", value: 8}
            do:
              - {type: shoot, actor: spit, aim: player, turn: 30, speed: 80}
              - {type: shoot, actor: spit, aim: player, turn: -30, speed: 80}
          - {type: state, state: sitting}
rules:
  - when: {type: start}
    do:
      - {type: heal, who: self, amount: 16}
    name: Start at full health
  - when: {type: hurt}
    do:
      - {type: sound, sound: hit}
      - {type: particles, color: 9, speed: 90}
  - when: {type: defeat}
    do:
      - {type: flash, ms: 700}
      - {type: sound, sound: thud}
      - {type: shield, who: player, ms: 2000}
      - {type: particles, count: 40, sprite: firefly, speed: 70, gravity: -40, ms: 2000}
      - {type: wait, ms: 2000}
      - {type: finish, outcome: won}
    name: Let the fireflies go
