format: 1
sprite: charm
rules:
  - name: Give a charm
    when: {type: start}
    do:
      - {type: add, variable: charms}
      - {type: set, variable: news, value: "A scarab! It destroys the next mummy you touch"}
      - {type: set, variable: news time, value: 4}
      - {type: spawn, actor: sparkle}
  - name: Vanish
    when: {type: timer, ms: 2000}
    do:
      - {type: spawn, actor: sparkle}
      - {type: remove}
    once: true
