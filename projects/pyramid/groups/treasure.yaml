format: 1
rules:
  - when: {type: start}
    do:
      - {type: spawn, actor: sparkle}
      - {type: wait, ms: 2000}
      - {type: spawn, actor: sparkle}
      - {type: remove}
    name: Shine for a moment
