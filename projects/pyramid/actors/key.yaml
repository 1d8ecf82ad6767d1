format: 1
sprite: key
rules:
  - name: Unlock the exit
    when: {type: start}
    do:
      - {type: set, variable: key, value: true}
      - {type: set, variable: news, value: "The key! The door in the north wall is open"}
      - {type: set, variable: news time, value: 5}
      - {type: spawn, actor: sparkle}
  - name: Vanish
    when: {type: timer, ms: 2000}
    do:
      - {type: spawn, actor: sparkle}
      - {type: remove}
    once: true
