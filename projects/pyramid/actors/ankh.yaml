format: 1
sprite: ankh
rules:
  - name: Give a life
    when: {type: start}
    do:
      - {type: heal, who: player}
      - {type: set, variable: news, value: "An ankh! It restores a life"}
      - {type: set, variable: news time, value: 3}
      - {type: spawn, actor: sparkle}
  - name: Vanish
    when: {type: timer, ms: 2000}
    do:
      - {type: spawn, actor: sparkle}
      - {type: remove}
    once: true
