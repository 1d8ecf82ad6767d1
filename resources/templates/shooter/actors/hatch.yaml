format: 1
sprite: hatch
rules:
  - when: {type: message, message: open}
    do:
      - {type: wait, ms: {type: random, low: 0, high: 1600}}
      - {type: particles, color: 6}
      - type: choose
        options:
          - weight: 3
            do:
              - {type: spawn, actor: drone}
          - weight: 2
            do:
              - type: if
                if:
                  - {type: compare, variable: wave, value: 2}
                do:
                  - {type: spawn, actor: gunner}
                else:
                  - {type: spawn, actor: drone}
          - do:
              - type: if
                if:
                  - {type: compare, variable: wave, value: 3}
                do:
                  - {type: spawn, actor: brute}
                else:
                  - {type: spawn, actor: drone}
    name: Let one machine in
