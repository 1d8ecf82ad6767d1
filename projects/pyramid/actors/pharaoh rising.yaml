format: 1
sprite: pharaoh rising
rules:
  - name: Start hunting
    when: {type: timer, ms: 3000}
    do:
      - {type: spawn, actor: pharaoh}
      - {type: remove}
    once: true
