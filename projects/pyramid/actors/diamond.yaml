format: 1
sprite: diamond
rules:
  - name: Count the diamond
    when: {type: start}
    do:
      - {type: add, variable: diamonds}
      - {type: add, variable: money, amount: 500}
      - {type: set, variable: news, value: "A diamond! $500"}
      - {type: set, variable: news time, value: 3}
      - {type: spawn, actor: sparkle}
  - name: Vanish
    when: {type: timer, ms: 2000}
    do:
      - {type: spawn, actor: sparkle}
      - {type: remove}
    once: true
