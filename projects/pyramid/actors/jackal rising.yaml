format: 1
sprite: jackal rising
rules:
  - name: Start hunting
    when: {type: timer, ms: 3000}
    do:
      - {type: spawn, actor: jackal}
      - {type: remove}
    once: true
