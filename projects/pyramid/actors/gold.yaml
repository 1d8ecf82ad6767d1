format: 1
sprite: gold
rules:
  - name: Pay out
    when: {type: start}
    do:
      - {type: add, variable: money, amount: 100}
      - {type: set, variable: news, value: "Gold! $100"}
      - {type: set, variable: news time, value: 2}
      - {type: spawn, actor: sparkle}
  - name: Vanish
    when: {type: timer, ms: 2000}
    do:
      - {type: spawn, actor: sparkle}
      - {type: remove}
    once: true
